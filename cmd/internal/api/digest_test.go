package api

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/league/settings"
)

const pinsFile = "testdata/digests.txt"

// A digester gives the digest of a request to one route.
type digester struct {
	route  string
	digest func(request string) (string, error)
}

func digesterOf[In club.Command, Out any](a Action[In, Out]) digester {
	return digester{a.name, func(request string) (string, error) {
		var in In
		body := json.NewDecoder(strings.NewReader(request))
		body.DisallowUnknownFields()
		if err := body.Decode(&in); err != nil {
			return "", err
		}
		return club.Request{Name: a.name, Command: in}.Digest()
	}}
}

var digesters = []digester{
	digesterOf(AddPlayers), digesterOf(ImportPlayers), digesterOf(Rename), digesterOf(Merge), digesterOf(Unmerge), digesterOf(Retire),
	digesterOf(CreateLeague), digesterOf(ChangeLeague), digesterOf(AdjustLeague), digesterOf(ImportResults),
	digesterOf(SetEvent), digesterOf(CloseLeague), digesterOf(RenameLeague), digesterOf(RemoveLeague), digesterOf(UndoImport), digesterOf(SetPlayer),
	digesterOf(CreateTournament), digesterOf(Change), digesterOf(Register), digesterOf(Start), digesterOf(Next), digesterOf(Autoplay),
	digesterOf(Wind), digesterOf(Drop), digesterOf(Reseat), digesterOf(Swap), digesterOf(Adjust), digesterOf(Replace),
	digesterOf(Bust), digesterOf(HandForHand), digesterOf(Finish), digesterOf(Cancel), digesterOf(Undo), digesterOf(ReplaceLink),
	digesterOf(Disqualify), digesterOf(Reorder), digesterOf(Unbust), digesterOf(Seed),
	digesterOf(Rebuy), digesterOf(AddOn), digesterOf(Pay),
	digesterOf(Move), digesterOf(Result), digesterOf(ImportHands), digesterOf(DropHand),
	digesterOf(OpenDispute), digesterOf(withdraw), digesterOf(Rule), digesterOf(Reveal), digesterOf(ResetTime), digesterOf(admit),
	digesterOf(takeSheet), digesterOf(handSheet), digesterOf(agree),
	digesterOf(Action[club.Back, None]{"room/back"}),
}

// These are posted too, as the laptop's are, but store no command.
var unloggedRoutes = []string{"room/ready", "room/calling", "room/call", "room/answer", "room/go", "door/set", "door/knock", "door/withdraw", "door/decline", "backup/save", "backup/stop", "hand/verify", "import/look"}

type pin struct{ route, digest, request string }

func readPins(t *testing.T) (pins []pin) {
	t.Helper()
	file, err := os.ReadFile(pinsFile)
	must(t, err)
	for line := range strings.Lines(string(file)) {
		if !strings.HasPrefix(line, "#") {
			fields := strings.SplitN(strings.TrimSpace(line), " ", 3)
			pins = append(pins, pin{fields[0], fields[1], fields[2]})
		}
	}
	return pins
}

// If one changed, a retry with --id after an upgrade would be refused as a different command.
func TestEachCommandKeepsItsDigest(t *testing.T) {
	for _, p := range readPins(t) {
		at := slices.IndexFunc(digesters, func(d digester) bool { return d.route == p.route })
		if at < 0 || routes["POST "+p.route].serve == nil {
			t.Errorf("%s is pinned, and is not both a route and one of the digesters", p.route)
			continue
		}
		if digest, err := digesters[at].digest(p.request); err != nil || digest != p.digest {
			t.Errorf("%s %s: got %q (%v), want %s", p.route, p.request, digest, err, p.digest)
		}
	}
}

func TestEveryActionHasItsDigestPinned(t *testing.T) {
	pins := readPins(t)
	for name := range routes {
		route, posted := strings.CutPrefix(name, "POST ")
		pinned := slices.ContainsFunc(pins, func(p pin) bool { return p.route == route })
		if posted && !pinned && !strings.HasPrefix(route, LaptopRoutes) && !slices.Contains(unloggedRoutes, route) {
			t.Errorf("%s has no pin: add it to the digesters, and to %s", route, pinsFile)
		}
	}
}

func TestThePinnedDigestIsTheOneThatIsStored(t *testing.T) {
	h := trick(t, settings.Plan{})
	pins := readPins(t)
	p := pins[slices.IndexFunc(pins, func(p pin) bool { return p.route == "player/add" && p.request != "{}" })]
	var in club.AddPlayers
	must(t, json.Unmarshal([]byte(p.request), &in))
	_, err := AddPlayers.Do(t.Context(), Remote(h.desk), "pinned", in)
	must(t, err)
	if landed, err := h.DB.Command(t.Context(), "pinned"); err != nil || landed.Digest != p.digest {
		t.Errorf("got %q (%v), want %s", landed.Digest, err, p.digest)
	}
}
