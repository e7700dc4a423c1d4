package wording

import (
	"strings"

	"cardroom.example/cardroom.git/events"
)

// Apart splits the news of a ruling or a correction into a whole sentence, and the reason that
// the director typed. It knows each kind by name, so that no other's reason can slip through.
func Apart(fact events.Fact, news string) (says, reason string, known bool) {
	switch f := fact.(type) {
	case events.DisputeRuled:
		reason = f.Reason
	case events.DisputeSettled:
		reason = f.Reason
	case events.TableTotalled:
		reason = f.Reason
	case events.PlayerAdjusted:
		reason = f.Reason
	case events.PlayerDisqualified:
		reason = f.Reason
	case events.PlayerRequalified:
		reason = f.Reason
	case events.NoShowMarked:
		reason = f.Reason
	case events.NoShowLifted:
		reason = f.Reason
	case events.PlayerReordered:
		reason = f.Reason
	case events.PlayerUnbusted:
		reason = f.Reason
	case events.PlayerReplaced:
		reason = f.Reason
	case events.RoundStarted, events.CoinsMoved, events.PlayerQualified:
	default:
		return "", "", false
	}
	if reason == "" {
		return news, "", news != ""
	}
	says, known = strings.CutSuffix(news, ": "+reason)
	if !known {
		return "", "", false
	}
	return strings.TrimSuffix(says, ". Reason") + ".", reason, true
}
