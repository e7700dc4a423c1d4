package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"cardroom.example/cardroom.git/cmd/internal/api"
	"cardroom.example/cardroom.git/cmd/internal/club"
	"cardroom.example/cardroom.git/cmd/internal/export"
	"cardroom.example/cardroom.git/cmd/internal/usage"
	"cardroom.example/cardroom.git/events/refusal"
	"cardroom.example/cardroom.git/projections/view"
)

func (a *app) clubCommand() *cobra.Command {
	return group("club", "Name the club, and give it a logo and a currency",
		a.setClubCommand(),
		a.command("show", nil, "Show the club's name and other details", "cardroom club show", func(ctx context.Context, _ []string) error {
			return a.printIdentity(ask(ctx, a, api.Identity, api.Naming{}))
		}))
}

func (a *app) setClubCommand() *cobra.Command {
	var request club.Describe
	var logoPath *string
	cmd := bind(a, api.Describe, &request, func(ctx context.Context, _ []string) error {
		if logoPath != nil {
			logo, err := a.readLogo(ctx, *logoPath)
			if err != nil {
				return err
			}
			request.Logo = &logo
		}
		if request == (club.Describe{}) {
			return misused("say what to change, with a flag such as --name")
		}
		return a.printIdentity(found(ctx, a, api.Describe, request))
	})
	cmd.Flags().Var(optional(&logoPath, "text", asTyped), "logo", fmt.Sprintf("a PNG or JPEG `file`, of up to %d KB", club.MaxLogoBytes>>10))
	takes(cmd, "logo", usage.Files)
	return cmd
}

// readLogo returns no bytes, which clears the logo, only for an empty path.
func (a *app) readLogo(ctx context.Context, path string) ([]byte, error) {
	if path == "" {
		return []byte{}, nil
	}
	logo, err := a.readFile(ctx, path, club.MaxLogoBytes, club.CheckLogoSize)
	if err == nil && len(logo) == 0 {
		err = refusal.New(refusal.Invalid, "%s is empty.", path).Advise("Give a PNG or JPEG picture.")
	}
	return logo, err
}

func (a *app) printIdentity(identity view.Identity, err error) error {
	if err != nil {
		return err
	}
	var lines []string
	detail := func(label, value string) {
		if slices.Contains(identity.Withheld, strings.ToLower(label)) {
			value = "withheld, since it may name a member who has been anonymised"
		}
		if value != "" {
			lines = append(lines, fmt.Sprintf("  %-10s%s", label, value))
		}
	}
	detail("Venue", identity.Venue)
	detail("Contact", identity.Contact)
	detail("Address", identity.Address)
	detail("Currency", export.Mark(identity.Currency != "", fmt.Sprintf("%s, as in %s", identity.Currency, identity.Currency.Format(10_00))))
	detail("Logo", export.Mark(identity.Logo != "", "yes"))
	heading := cmp.Or(identity.Name, "The club has no name. `cardroom club set --name NAME` gives it one.")
	return a.print(identity, "%s", strings.TrimSpace(heading+"\n\n"+strings.Join(lines, "\n")))
}

// letterhead returns the club's name and logo, for a sheet that is written in a format.
func (a *app) letterhead(ctx context.Context, format export.Format, naming api.Naming) (export.Letterhead, error) {
	if !format.HasLetterhead() {
		return export.Letterhead{}, nil
	}
	identity, err := ask(ctx, a, api.Identity, naming)
	if err != nil || identity.Logo == "" || format != export.Page {
		return export.Letterhead{Name: identity.Name}, err
	}
	v, err := a.enter(ctx, false)
	if err != nil {
		return export.Letterhead{}, err
	}
	logo, err := v.client.Logo(ctx)
	return export.Embedding(identity.Name, logo), err
}
