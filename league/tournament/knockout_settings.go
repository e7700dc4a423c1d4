package tournament

import (
	"cmp"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/league/settings"
)

func configureKnockout(d *settings.Draft) error {
	own := &d.Knockout
	d.Hands = cmp.Or(d.Hands, d.Rules.Defaults.Hands)
	own.Draw = cmp.Or(own.Draw, events.RandomDraw)
	if own.Advance == 0 || own.Advance == d.Was.TableSize/2 { // The default follows the size of the tables.
		own.Advance = d.TableSize / 2
	}
	if err := d.LayOwn(); err != nil {
		return err
	}
	if own.Advance >= d.TableSize && (d.Plan.Advance != nil || d.Plan.TableSize != nil) {
		d.Env.Warn("A whole table never goes on, so from one of %d only %d will.", d.TableSize, d.TableSize-1)
	}
	return nil
}
