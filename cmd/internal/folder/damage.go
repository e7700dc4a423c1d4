package folder

import (
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"

	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/events/remedy"
)

// Damage returns what has been found wrong with a folder's club, and not yet repaired.
func Damage(dir string) error {
	if damage := ReadNote[*refusal.Error](dir, damageFile); damage != nil {
		return damage
	}
	return nil
}

// NoteDamage returns its error. If that is damage, it has the club refused until it
// is repaired, since most commands read too little to find the damage for themselves.
func NoteDamage(dir string, err error) error {
	if damage, ok := refusal.From(err); ok && damage.Code == refusal.Damaged {
		_ = WriteNote(dir, damageFile, damage) // it is being reported in any case
	}
	return err
}

// ClearDamage lets a club that has been repaired be opened again.
func ClearDamage(dir string) error { return robustio.RemoveAll(filepath.Join(dir, damageFile)) }

// LogDamaged is the refusal to use a log that a repair can build again.
func LogDamaged(format string, args ...any) error {
	return refusal.New(refusal.Damaged, format, args...).
		Advise("{%s|A repair} builds it again from the journal, and keeps the old one.", remedy.Run("repair"))
}
