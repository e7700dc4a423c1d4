package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/cli"
)

// logoFile returns the path of a picture of a red diamond, with nothing behind it.
func (f folder) logoFile() string {
	const side = 200
	picture := image.NewNRGBA(image.Rect(0, 0, side, side))
	for y := range side {
		half := min(y, side-y) * 4 / 5
		for x := side/2 - half; x < side/2+half; x++ {
			picture.Set(x, y, color.NRGBA{R: 180, G: 30, B: 40, A: 255})
		}
	}
	var file bytes.Buffer
	check(f.t, png.Encode(&file, picture))
	return f.file(file.String())
}

// showsLogo waits until a picture has been drawn, which the page's policy could forbid.
func (p tab) showsLogo() tab {
	p.t.Helper()
	p.until("the logo", func() bool {
		return evaluate[bool](p, "[...document.querySelectorAll('img.logo, .letterhead img')].some(e => e.naturalWidth === 200)")
	})
	return p
}

func TestTheClubsNameLogoAndCurrencyAreOnEveryScreen(t *testing.T) {
	f, b := newFolder(t), newBrowser(t)
	const name = "The Crown & <b>Anchor</b> Thursday Evening Card Club of Upper Slaughter"
	s, address := f.doubleClick()
	desk := b.laptop(address).fill("^The club’s name", "The Crown").shot("welcome-named").tap("^Start a club").says("Set up a night", "The Crown")

	desk.tap("^Club$", "^Edit the details").fill("^Name", name).fill("^Venue", "Mill Lane").fill("^Contact", "cards@example.org")
	desk.fill("^Address", "https://example.org/club/").fill("^Currency", "10p").upload("^Logo", f.logoFile()).tap("^Save$").says("cannot be a currency")
	desk.fill("^Currency", "CHF").tap("^Save$").says("Amounts read as CHF 10.00", "Mill Lane").showsLogo().shot("club-named")
	desk.tap("^Edit the details").shot("club-details").tap("^Go back")
	b.phone(s.Desk).tap("^Club$").says("Mill Lane").glance("club-named-narrow")

	f.run("tournament create cup --game deadfall --format freezeout --cards real --buy-in 1000 --bounty 100 --payout 50,30,20")
	f.run("tournament register cup --new Ann Bo Cy Di")
	desk.tap("^Tonight$").says("CHF 1000.00 to enter")
	f.run("tournament start cup")
	wall := b.wall(s.URL+"/display").says("The Crown & <b>", "1st CHF 1800.00").showsLogo().shot("wall-named")
	b.phone(s.URL).says(name, "cards@example.org").showsLogo().shot("lobby-named")
	b.laptop(s.Desk + "/slips?tournament=cup").says(name).showsLogo().shot("slips-named")
	const across, down = 688, 1016 // an A4 page in pixels, less its margins
	paper := b.open(s.Desk+"/api/export/seating?tournament=cup", across, down).says(name).showsLogo().onPaper().glance("seating-named")
	if logo := evaluate[string](paper, "getComputedStyle(document.querySelector('.sheet .letterhead span')).content"); !strings.HasPrefix(logo, `url("data:image/png`) {
		t.Errorf("a score sheet's logo is %.40s", logo)
	}
	if height := evaluate[float64](paper, "document.querySelector('.sheet').offsetHeight"); height > down {
		t.Errorf("a score sheet is %v pixels long, and so takes two pages", height)
	}
	phone := b.phone(f.links("cup")["Ann"]).says("cup")
	for _, player := range []string{"Di", "Cy", "Bo"} {
		f.run("tournament bust cup --by Ann", player)
	}
	phone.says("CHF 1800.00")
	wall.says("CHF 400.00 in bounties").glance("podium-named")
	b.phone(s.URL+"/standings?tournament=cup").says(name, "last changed", "CHF 1800.00").showsLogo().shot("standings-named")
	desk.says("CHF 1800.00").glance("desk-named").tap("^Send the results").says("another site")
	desk.until("a link to the site", func() bool {
		return strings.Contains(evaluate[string](desk, "document.querySelector('textarea')?.value ?? ''"), "https://example.org/club/nights/1.html")
	})

	desk.tap("^Close$", "^Club$", "^Edit the details", "^Take the logo off").fill("^Currency", "£").tap("^Save$")
	wall.says("£1800.00").until("the logo to go", func() bool { return !wall.has("img.logo") })
	phone.says("£1800.00")
}

func leavesOf(command *cobra.Command) (leaves []*cobra.Command) {
	for _, sub := range command.Commands() {
		leaves = append(leaves, leavesOf(sub)...)
	}
	if leaves == nil {
		return []*cobra.Command{command}
	}
	return leaves
}

// Every amount here is whole thousands, from 10,000 up. No coin, point or year is.
func TestNoCommandWritesAnAmountWithoutTheCurrency(t *testing.T) {
	f := newFolder(t)
	f.run("club set --currency Zq¤")
	f.run("league create winter")
	for _, night := range []string{"cup", "plate"} {
		f.run("tournament create --game deadfall --format freezeout --cards real --league winter --buy-in 400000 --fee 20000 --bounty 40000"+
			" --rebuy 200000 --add-on 100000 --added 80000 --round-to 10000 --payout 70,30 --cut pot=60000", night)
		f.run("tournament register --new " + night + " Ann Bo Cy Di")
		f.run("tournament start " + night)
		f.run("tournament paid " + night + " Ann Bo")
		f.run("tournament bust " + night + " Di --by Ann")
	}
	f.run("tournament finish cup Ann Bo Cy")
	f.run("tournament reorder cup Bo 1 --reason slip")

	bare := regexp.MustCompile(`.{0,40}[^\w.¤]\d{2,}000(\.00)?\b`)
	var all strings.Builder
	for _, command := range leavesOf(cli.Commands()) {
		path := strings.Fields(command.CommandPath())[1:]
		if !slices.Contains([]string{"club", "league", "player", "tournament", "status"}, path[0]) {
			continue // The others serve, or deal in hands and files.
		}
		var tried []string
		for _, night := range []string{"cup", "plate"} {
			words := strings.NewReplacer("TOURNAMENT", night, "LEAGUE", "winter", "PLAYER", "Ann", "PLACE", "2", "[", "", "]", "", "…", "")
			args := slices.Concat(path, strings.Fields(words.Replace(command.Use))[1:])
			if command.Flag("reason") != nil {
				args = append(args, "--reason", "why")
			}
			if slices.Equal(args, tried) {
				continue
			}
			tried = args
			var said bytes.Buffer
			cli.Run(t.Context(), f.copied(t).arguments(args), strings.NewReader(""), &said, &said)
			for _, found := range bare.FindAllString(said.String(), 3) {
				t.Errorf("%s has a bare amount: %s", args, found)
			}
			all.Write(said.Bytes())
		}
	}
	for _, want := range []string{"Zq¤400000.00 to enter", "pot holds Zq¤240000.00", "The box should hold Zq¤", "has been paid in all"} {
		if !strings.Contains(all.String(), want) {
			t.Errorf("no command said %q", want)
		}
	}
}
