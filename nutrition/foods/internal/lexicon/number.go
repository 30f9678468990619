package lexicon

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"clubfuel/nutrition"
)

// TagDate marks a day that is written as 2026-01-31.
const TagDate = "date"

const fractions = `¼-¾⅐-⅞`

var (
	clockForm  = regexp.MustCompile(`^\d\d?(?::\d\d?|h\d\d)\b|^\d\d?:\d\d`)
	numberForm = regexp.MustCompile(`^(?:\d+[ -]\d[/\\⁄]\d+(?:nd|rd|th)?|(?:\d+ ?)?[` + fractions + `]|\d+ ?[/\\⁄] ?\d+(?:st|nds?|rds?|ths?)?|[\d.]\d*(?:[.,]\d+)*)(?: ?%)?`)
	ordinal    = regexp.MustCompile(`^\d+(?:st|nd|rd|th)\b`)
	isoDate    = regexp.MustCompile(`^\d{4}-\d\d-\d\d\b`)
	slashed    = regexp.MustCompile(`^\d+/(?:\d+/\d+|lb)`) // a date, unnamed figures, or pieces to a pound
)

func startsNumber(line string, at int) bool {
	r, _ := utf8.DecodeRuneInString(line[at:])
	if r == '.' {
		return !endsInWord(line[:at]) && !strings.HasSuffix(line[:at], ".") && at+1 < len(line) && isDigit(rune(line[at+1]))
	}
	return isDigit(r) || '¼' <= r && r <= '¾' || '⅐' <= r && r <= '⅞'
}

func scanNumber(rest string) (Token, int) {
	// Most numbers are plain, and the patterns and Parse cost far more than this.
	after := strings.TrimLeft(rest, "0123456789")
	digits := rest[:len(rest)-len(after)]
	if whole, err := strconv.ParseUint(digits, 10, 16); err == nil && endsPlainNumber(after) {
		return Token{Role: Number, Text: digits, Value: nutrition.Amount(whole) * nutrition.One}, len(digits)
	}
	if text := clockForm.FindString(rest); text != "" {
		return Token{Role: Clock, Text: text}, len(text)
	}
	if text := isoDate.FindString(rest); text != "" {
		return Token{Role: Day, Text: text, Tag: TagDate}, len(text)
	}
	if text := slashed.FindString(rest); text != "" {
		return Token{Role: Idle, Text: text}, len(text)
	}
	if text := ordinal.FindString(rest); text != "" {
		return Token{Role: Idle, Text: text, Value: numberValue(digits)}, len(text)
	}
	text := strings.ReplaceAll(numberForm.FindString(rest), `\`, "/")
	if strings.HasSuffix(text, "%") {
		return Token{Text: strings.ReplaceAll(text, " ", "")}, len(text)
	}
	if isLeanness(text) {
		return Token{Text: digits + "%"}, len(text)
	}
	return Token{Role: Number, Text: text, Value: numberValue(text)}, len(text)
}

// isLeanness reports whether a fraction is ground meat's lean and fat: 93/7.
func isLeanness(text string) bool {
	const leastLean, all = 70, 100
	first, second, _ := strings.Cut(text, "/")
	lean, _ := strconv.Atoi(first)
	fat, _ := strconv.Atoi(second)
	return lean >= leastLean && fat > 0 && lean+fat == all
}

// endsPlainNumber reports whether what follows some digits cannot make them a
// fraction, a decimal, a percentage, a clock time or an ordinal.
func endsPlainNumber(after string) bool {
	next, _ := utf8.DecodeRuneInString(strings.TrimPrefix(after, " "))
	switch {
	case after == "" || after == "," || strings.HasPrefix(after, ", "):
		return true
	case after[0] == ' ':
		return unicode.IsLetter(next)
	}
	return unicode.IsLetter(next) && !strings.ContainsRune("hsnrt", next)
}

// numberValue returns zero for a malformed number.
func numberValue(text string) nutrition.Amount {
	unit := nutrition.Servings
	if strings.Contains(text, ",") {
		unit = nutrition.Calories // which reads 1,000 as a thousand
	}
	value, err := nutrition.Parse(strings.TrimRight(strings.Replace(text, "-", " ", 1), "stndrh"), unit)
	if err != nil {
		return 0
	}
	return value
}
