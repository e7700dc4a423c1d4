package events

import "reflect"

func init() { Register[ReasonGiven]() }

// ReasonGiven says why its command changes a result that has been given out, or reopens it. It is
// the command's last event, and is left out if another of the command's facts holds the reason.
type ReasonGiven struct {
	Reason string `json:"reason" text:"words"`
}

// Kind implements Fact.
func (ReasonGiven) Kind() Kind { return Kind{Name: "command.reason", Version: 1, Aside: true} }

// ReasonOf returns the reason that someone typed for a fact, or "".
func ReasonOf(fact Fact) string {
	switch f := fact.(type) {
	case ReasonGiven:
		return f.Reason
	case DisputeRuled:
		return f.Reason
	case DisputeSettled:
		return f.Reason
	case HandRevealed:
		return f.Reason
	case TableTotalled:
		return f.Reason
	case PlayerAdjusted:
		return f.Reason
	case PlayerReplaced:
		return f.Reason
	case PlayerDisqualified:
		return f.Reason
	case PlayerRequalified:
		return f.Reason
	case PlayerReordered:
		return f.Reason
	case PlayerUnbusted:
		return f.Reason
	case NoShowMarked:
		return f.Reason
	case NoShowLifted:
		return f.Reason
	case TournamentCancelled:
		return f.Reason
	case LeagueAdjusted:
		return f.Reason
	case AdjustmentWithdrawn:
		return f.Reason
	case LeagueEventSet:
		return f.Removed
	}
	return ""
}

// LeagueOf returns the league that a fact is about, or 0. Each such fact names it in a field called League.
func LeagueOf(fact Fact) LeagueID {
	field := reflect.ValueOf(fact).FieldByName("League")
	if !field.IsValid() {
		return 0
	}
	id, _ := field.Interface().(LeagueID)
	return id
}
