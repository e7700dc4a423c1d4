package cli

import (
	"errors"
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"cardroom.example/cardroom.git/events"
	"cardroom.example/cardroom.git/events/phrase"
	"cardroom.example/cardroom.git/league"
	"cardroom.example/cardroom.git/league/tournament"
)

const minusSign = "−"

func asTyped(text string) (string, error) { return text, nil }

func parseNumber(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, errors.New("it must be a whole number")
	}
	return n, nil
}

func parseMoney(text string) (events.Hundredths, error) {
	money, ok := events.ParseHundredths(text)
	if !ok {
		return 0, errors.New("it must be an amount such as 10 or 7.50, with a point and no currency sign")
	}
	return money, nil
}

var clockFace = regexp.MustCompile(`^(?:(\d+):)?(\d+):([0-5]\d)$`)

// parseTime reads a length of time, as "15m" or as a clock shows it: "15:00".
func parseTime(text string) (events.Duration, error) {
	length, err := time.ParseDuration(clockFace.ReplaceAllString(text, "0${1}h${2}m${3}s"))
	if err != nil || length < 0 {
		return 0, errors.New("write it as 15m, 90s, 1h30m or 15:00")
	}
	return events.Duration(length), nil
}

// parseLimit is parseTime for a limit of seconds, which may be off.
func parseLimit(text string) (events.Duration, error) {
	if strings.EqualFold(text, "off") || strings.EqualFold(text, "none") {
		return 0, nil
	}
	if _, err := strconv.Atoi(text); err == nil {
		text += "s"
	}
	return parseTime(text)
}

func parseAmounts(args []string) (amounts []league.Amount, err error) {
	for _, arg := range args {
		who, digits, ok := cutLast(arg)
		n, isNumber := events.ParseHundredths(digits)
		if !ok || !isNumber {
			return nil, misused("%s is not a player and a number with up to two decimals, as in Ann=12.50 or \"Bo Li=-3\"", phrase.Quote(arg))
		}
		amounts = append(amounts, league.Amount{Who: who, Number: n})
	}
	return amounts, nil
}

func parseTotals(args []string) ([]tournament.Total, error) {
	totals := make([]tournament.Total, len(args))
	for i, arg := range args {
		who, digits, ok := cutLast(arg)
		n, err := strconv.Atoi(digits)
		if !ok || err != nil {
			return nil, misused("%s is not a player and a whole number, as in Ann=12 or \"Bo Li=-9\"", phrase.Quote(arg))
		}
		totals[i] = tournament.Total{Who: who, Number: n}
	}
	return totals, nil
}

// cutLast splits PLAYER=NUMBER at its last =, since a name may hold one. A
// number pasted from a document may have a true minus sign.
func cutLast(arg string) (who, number string, ok bool) {
	at := strings.LastIndexByte(arg, '=')
	if at < 1 {
		return "", "", false
	}
	return arg[:at], strings.NewReplacer(minusSign, "-", "–", "-").Replace(strings.TrimSpace(arg[at+1:])), true
}

func parseFigure(text string) (events.Hundredths, error) {
	figure, ok := events.ParseHundredths(text)
	if !ok {
		return 0, errors.New("it must be a number with up to two decimals, such as 1 or 0.5")
	}
	return figure, nil
}

func parseWeight(text string) (float64, error) {
	weight, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(weight) || math.IsInf(weight, 0) {
		return 0, errors.New("it must be a number such as 2 or 1.5")
	}
	return weight, nil
}
