package events

func init() {
	Register[HelperAdded]()
	Register[HelperRemoved]()
}

// A HelperID numbers a club's helpers from 1. It is never used again once its helper has been removed.
type HelperID int

// A HelperRole says how much of the director's work a helper may do.
type HelperRole string

// The helpers' roles.
const (
	AssistantRole HelperRole = "assistant" // runs tonight
	DirectorRole  HelperRole = "director"  // does all that the director does
)

// HelperAdded gives someone a link of their own, with which to share the director's work.
type HelperAdded struct {
	Helper HelperID   `json:"helper"`
	Name   string     `json:"name" text:"helper"`
	Role   HelperRole `json:"role"`
	// Salt is random, and goes into the link's key. Without it, a helper whom a restored backup
	// has never heard of would hold the link of the next one to be given their number.
	Salt uint32 `json:"salt"`
}

// Kind implements Fact.
func (HelperAdded) Kind() Kind { return Kind{Name: "helper.added", Version: 1} }

// HelperRemoved ends a helper's link, for good.
type HelperRemoved struct {
	Helper HelperID `json:"helper"`
}

// Kind implements Fact.
func (HelperRemoved) Kind() Kind { return Kind{Name: "helper.removed", Version: 1} }
