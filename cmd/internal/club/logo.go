package club

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"image"
	_ "image/jpeg" // a logo may be one
	_ "image/png"  // likewise

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/refusal"
)

// MaxLogoBytes is the size of the largest logo.
const MaxLogoBytes = 500 << 10

// maxLogoSide is in pixels. A small file can claim a picture that no phone has the memory to draw.
const maxLogoSide = 4096

// CheckLogoSize refuses a file that is too large to be a logo.
func CheckLogoSize(size int64) error {
	if size <= MaxLogoBytes {
		return nil
	}
	return refusal.New(refusal.TooLarge, "The logo is larger than the limit, which is %d KB.", MaxLogoBytes>>10).
		Advise("Save a smaller copy. One that is 500 pixels wide is plenty.")
}

// logoID returns "" for no picture.
func logoID(file []byte) events.LogoID {
	if len(file) == 0 {
		return ""
	}
	sum := sha256.Sum256(file)
	return events.LogoID(hex.EncodeToString(sum[:8]))
}

// readLogo goes by what a file holds, whatever it was called.
func readLogo(file []byte) (events.LogoStored, error) {
	var none events.LogoStored
	if err := CheckLogoSize(int64(len(file))); err != nil {
		return none, err
	}
	size, format, err := image.DecodeConfig(bytes.NewReader(file))
	if err != nil || format != "png" && format != "jpeg" {
		return none, refusal.New(refusal.Invalid, "The logo is not a PNG or JPEG picture.").Advise("Save it as one of those, and try again.")
	}
	if max(size.Width, size.Height) > maxLogoSide {
		return none, refusal.New(refusal.TooLarge, "The logo is %d by %d pixels, and the limit is %d each way.", size.Width, size.Height, maxLogoSide).
			Advise("Save a smaller copy. One that is 500 pixels wide is plenty.")
	}
	if _, _, err := image.Decode(bytes.NewReader(file)); err != nil {
		return none, refusal.New(refusal.Invalid, "The logo is damaged, or has been cut short.").Advise("Save it again, and try that copy.")
	}
	return events.LogoStored{Type: events.ImageType("image/" + format), Image: file}, nil
}
