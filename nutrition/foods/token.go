package foods

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"clubfuel/nutrition"
)

// A kind is the role of a token in a line.
type kind uint8

const (
	kindWord    kind = iota // part of a food's name
	kindSymbol              // an emoji
	kindExact               // a catalog name in square brackets
	kindLabel               // the calories that end a suggestion
	kindJoiner              // between two foods
	kindFiller              // says nothing about the food
	kindNumber              // 2, two, 1/2
	kindFactor              // multiplies a number beside it: a, half, dozen
	kindAndHalf             // the end of "one and a half"
	kindTimes               // the x of x2
	kindSize                // large
	kindUnit                // cup
)

// A token is a word, a number or a mark, and its place in the line.
type token struct {
	text       string           // folded and stemmed
	value      nutrition.Amount // of a number; zero if it cannot be an amount
	start, end int
	kind       kind
	named      bool // part of a known name, so never an amount or a joiner
}

func (t token) isAmount() bool { return t.kind >= kindNumber }

func (t token) isName() bool { return t.kind == kindWord || t.kind == kindExact }

const (
	labelMark    = "·"
	asciiCaseBit = 'a' - 'A'
	fractions    = `¼-¾⅐-⅞`
)

var (
	labelForm  = regexp.MustCompile(`^` + labelMark + ` ?([\d,]+) (?i:cal)\b`)
	numberForm = regexp.MustCompile(`^(?:\d+[ -]\d+[/⁄]\d+|(?:\d+ ?)?[` + fractions + `]|\d+ ?/ ?\d+|[\d.]\d*(?:[-–⁄.,]\d+)*)(?: ?%)?`)
)

// lex appends a line's tokens, dropping spaces and idle punctuation.
func lex(tokens []token, line string) []token {
	for at := 0; at < len(line); {
		if line[at] == ' ' {
			at++
			continue
		}
		t, length := nextToken(line, at)
		t.start, t.end = at, at+length
		if t.text != "" {
			tokens = append(tokens, t)
		}
		at = t.end
	}
	return tokens
}

func nextToken(line string, at int) (token, int) {
	rest := line[at:]
	r, width := utf8.DecodeRuneInString(rest)
	before, _ := utf8.DecodeLastRuneInString(line[:at])
	switch {
	case startsNumber(line, at):
		return lexNumber(rest)
	case inWord(r):
		return lexWord(rest)
	case strings.ContainsRune("-−–", r) && startsNumber(line, at+width) && (!inWord(before) || before == 'x'):
		_, length := lexNumber(rest[width:])
		return token{kind: kindNumber, text: rest[:width+length]}, width + length // negative, so of no value
	case strings.ContainsRune(`"”`, r) && isDigit(before):
		return token{text: "inch"}, width
	case r == '[':
		if name, _, closed := strings.Cut(rest[1:], "]"); closed && !strings.Contains(name, "[") {
			return token{kind: kindExact, text: Key(name)}, len(name) + len("[]")
		}
	case strings.HasPrefix(rest, labelMark):
		if m := labelForm.FindStringSubmatch(rest); m != nil {
			return token{kind: kindLabel, text: labelMark + m[1]}, len(m[0])
		}
	}
	return lexMark(r), width
}

func lexMark(r rune) token {
	switch r {
	case ',', '，', '、':
		return token{kind: kindJoiner, text: ","}
	case ';', '+', '\n':
		return token{kind: kindJoiner, text: "+"}
	case '&':
		return token{text: "and"}
	case '×', '*':
		return token{text: "x"}
	}
	if isSymbol(string(r)) {
		return token{kind: kindSymbol, text: string(r)}
	}
	return token{}
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsNumber(r) }

func isSymbol(word string) bool {
	r, _ := utf8.DecodeRuneInString(word)
	return r > unicode.MaxASCII && unicode.Is(unicode.So, r)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func lexWord(rest string) (token, int) {
	// Most words are plain letters, which need no Unicode tables.
	letters := 0
	for letters < len(rest) && 'a' <= rest[letters]|asciiCaseBit && rest[letters]|asciiCaseBit <= 'z' {
		letters++
	}
	if letters == len(rest) || rest[letters] == ' ' || rest[letters] == ',' {
		return token{text: stem(strings.ToLower(rest[:letters]))}, letters
	}
	end := strings.IndexFunc(rest, func(r rune) bool {
		return isDigit(r) || !inWord(r) && r != '\'' && r != '’' && !unicode.Is(unicode.Cf, r)
	})
	if end < 0 {
		end = len(rest)
	}
	return token{text: stem(strings.TrimSpace(strings.ReplaceAll(fold(rest[:end]), "'", "")))}, end
}

func startsNumber(line string, at int) bool {
	r, _ := utf8.DecodeRuneInString(line[at:])
	if r == '.' {
		before, _ := utf8.DecodeLastRuneInString(line[:at])
		return !inWord(before) && at+1 < len(line) && isDigit(rune(line[at+1]))
	}
	return isDigit(r) || '¼' <= r && r <= '¾' || '⅐' <= r && r <= '⅞'
}

func lexNumber(rest string) (token, int) {
	// Most numbers are plain, and the pattern and Parse cost far more than this.
	after := strings.TrimLeft(rest, "0123456789")
	digits := rest[:len(rest)-len(after)]
	next, _ := utf8.DecodeRuneInString(strings.TrimPrefix(after, " "))
	if whole, err := strconv.ParseUint(digits, 10, 16); err == nil && (after == "" || unicode.IsLetter(next)) {
		return token{kind: kindNumber, text: digits, value: nutrition.Amount(whole) * nutrition.One}, len(digits)
	}
	text := numberForm.FindString(rest)
	if strings.HasSuffix(text, "%") {
		return token{text: strings.ReplaceAll(text, " ", "")}, len(text)
	}
	return token{kind: kindNumber, text: text, value: numberValue(text)}, len(text)
}

// numberValue returns zero for a range or a malformed number.
func numberValue(text string) nutrition.Amount {
	if strings.Contains(text, "/") {
		text = strings.Replace(text, "-", " ", 1) // 1-1/2
	}
	unit := nutrition.Servings
	if strings.Contains(text, ",") {
		unit = nutrition.Calories // which reads 1,000 as a thousand
	}
	value, err := nutrition.Parse(text, unit)
	if err != nil {
		return 0
	}
	return value
}

func texts(tokens []token) []string {
	words := make([]string, len(tokens))
	for i, t := range tokens {
		words[i] = t.text
	}
	return words
}

func joined(words []string) string { return strings.Join(words, " ") }
