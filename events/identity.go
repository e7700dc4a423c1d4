package events

func init() {
	Register[ClubDescribed]()
	Register[LogoStored]()
}

// ClubDescribed changes what the club says of itself. A detail that is nil stays as it was, and one that is empty is cleared.
type ClubDescribed struct {
	Name     *string   `json:"name,omitzero" text:"title"`
	Venue    *string   `json:"venue,omitzero" text:"title"`
	Contact  *string   `json:"contact,omitzero" text:"address"`
	Address  *string   `json:"address,omitzero" text:"address"` // of the published site
	Currency *Currency `json:"currency,omitzero"`
	Logo     *LogoID   `json:"logo,omitzero"` // the event before this one holds its picture
}

// Kind implements Fact.
func (ClubDescribed) Kind() Kind { return Kind{Name: "club.described", Version: 1} }

// A LogoID tells one logo from another. It is the start of the picture's SHA-256, in hex.
type LogoID string

// An ImageType is a picture's media type: image/png or image/jpeg.
type ImageType string

// LogoStored holds the picture for the [ClubDescribed] that follows it. It is a fact of its own so that no fold has to read it.
type LogoStored struct {
	Type  ImageType `json:"type"`
	Image []byte    `json:"image"`
}

// Kind implements Fact.
func (LogoStored) Kind() Kind { return Kind{Name: "club.logo-stored", Version: 1} }
