package folder

import (
	"errors"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// An Address is where a club is served.
type Address struct {
	URL  string `json:"url"`  // for the room
	Desk string `json:"desk"` // the director's link, as this machine reaches it
}

// Served is the refusal to open a club that another process is serving.
type Served struct {
	Address
	error
}

func (s Served) Unwrap() error { return s.error }

// beingServed goes by a lock, which dies with its process. The address alone
// outlives a crash, and the director's key must not go to whoever has the port now.
func beingServed(dir string) bool {
	lock := flock.New(filepath.Join(dir, serveLockFile), flock.SetFlag(os.O_RDONLY)) // which does not make the file
	free, err := lock.TryRLock()
	return errors.Join(err, lock.Close()) == nil && !free
}

// LastAddress returns where a club is or was last served, or the zero Address.
func LastAddress(dir string) Address { return ReadNote[Address](dir, addressFile) }

// CheckUnserved returns a [Served] if a process is serving the club in a folder.
func CheckUnserved(dir string) error {
	if !beingServed(dir) {
		return nil
	}
	return Served{LastAddress(dir), refusal.New(refusal.Busy, "%s is running on the club in %s.", remedy.Run("serve"), dir).Advise("Stop it, and try again.")}
}

// Announce sends other commands on a folder to an address, until withdraw is called.
func Announce(dir string, address Address) (withdraw func() error, err error) {
	if err := Readdress(dir, address); err != nil {
		return nil, err
	}
	lock := flock.New(filepath.Join(dir, serveLockFile))
	return lock.Unlock, lock.Lock()
}

// Readdress changes the address that has been announced.
func Readdress(dir string, address Address) error { return WriteNote(dir, addressFile, address) }
