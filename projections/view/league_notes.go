package view

import (
	"fmt"
	"slices"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/events/remedy"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/scoring"
	"cardroom.example/cardroom.git/projections"
)

// explainSeason says all that made a table beyond its points rule. A plain season needs none of it.
func explainSeason(l League, scored scoring.Season) (notes []remedy.Text) {
	if l.Closed {
		notes = append(notes, l.Verdict())
	}
	switch {
	case l.Game != "":
		notes = append(notes, remedy.Say("It counts the tournaments of %s in %s, and no imported results.", l.Game, phrase.And(l.Of)))
	case l.Of != nil:
		notes = append(notes, remedy.Say("It counts the {events|nights} of %s.", phrase.And(l.Of)))
	}
	if l.Only != nil {
		notes = append(notes, remedy.Say("It is for %s alone. Everyone else counts here as a guest does.", phrase.And(phrase.Some(l.Only))))
	}
	switch {
	case l.MinEvents > 0 && l.Closed:
		notes = append(notes, remedy.Say("Those with fewer than %s rank below all who qualified.", phrase.Nights(l.MinEvents)))
	case l.MinEvents > 0:
		notes = append(notes, remedy.Say("A player needs %s to qualify.", phrase.Nights(l.MinEvents)))
	}
	switch {
	case !slices.ContainsFunc(scored.Events, hadGuests):
	case scored.CountGuests:
		notes = append(notes, remedy.Say("Guests have no row, and places are as they were played."))
	default:
		notes = append(notes, remedy.Say("Guests have no row, and members are placed as if they had not played."))
	}
	for _, event := range slices.Concat(l.Events, l.ToCome) {
		if says := event.counting(); says != "" {
			notes = append(notes, remedy.Say("%s", says))
		}
	}
	for _, event := range l.Removed {
		if event.Reason == events.Withheld {
			notes = append(notes, remedy.Say("%s is removed.", event.Name))
		} else {
			notes = append(notes, remedy.Say("%s is removed: %s", event.Name, event.Reason))
		}
	}
	return notes
}

// leftOut says what a table over other leagues does not take from them, where there is any such thing.
func leftOut(tx *projections.Tx, id events.LeagueID) (notes []remedy.Text) {
	if tx.Club().Season(id).IsDivision() {
		return nil
	}
	for _, source := range tx.Club().Season(id).Of {
		season := tx.Club().Season(source)
		var left []string
		if slices.ContainsFunc(tx.Club().Fixtures(source), isWeighted) {
			left = append(left, "weights")
		}
		if len(tx.Club().Adjustments(source)) > 0 {
			left = append(left, "adjustments")
		}
		if left != nil {
			notes = append(notes, remedy.Say("It leaves out the %s of %s.", phrase.And(left), season.Name))
		}
	}
	return notes
}

func isWeighted(f league.Fixture) bool { return f.Weight != 1 && f.Removed == "" }

func hadGuests(event scoring.Event) bool {
	return slices.ContainsFunc(event.Finishes, func(f scoring.Finish) bool { return f.Guest })
}

func (e Event) counting() string {
	switch {
	case e.Weight != nil && e.AlwaysCounts:
		return fmt.Sprintf("%s has a weight of %v, and always counts.", e.Name, *e.Weight)
	case e.Weight != nil:
		return fmt.Sprintf("%s has a weight of %v.", e.Name, *e.Weight)
	case e.AlwaysCounts:
		return e.Name + " always counts."
	}
	return ""
}
