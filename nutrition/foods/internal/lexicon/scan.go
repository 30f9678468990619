package lexicon

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// LabelMark starts the calories that end a suggestion.
const LabelMark = "·"

// TotalMark starts them where the suggestion is the line as it was typed.
const TotalMark = LabelMark + " total"

const (
	asciiCaseBit = 'a' - 'A'
	dashes       = "-−–—"
)

var (
	// markup is a link, or a mention or an emoji as Discord writes them.
	markup = regexp.MustCompile(`^(?:https?://\S+|<(?:[@#]|a?:)[^\s>]+>)`)
	// total also matches one that a member has begun to delete.
	total = regexp.MustCompile(` ` + TotalMark + `\b(?: [\d,]+(?: C(?:al?)?\b)?)?`)
	// listNumber is the number of "snack #2". That of "the #2 with fries" is a food, which must not pass unseen.
	listNumber   = regexp.MustCompile(`^#\d\d?\b( with\b| and\b)?`)
	spaces       = regexp.MustCompile(`[\t\p{Zs}]+`)
	squareAmount = regexp.MustCompile(`\[((?:~|about )?\d[\d./ ]*\pL*\.?(?:,? \d+ ?g \pL+)*|\d[\d./]* ?\pL+ [^][]*, \d[^][]*)]`)
)

// Tidy takes out of a line what must not change how it is read: a suggestion's total, and
// spaces that are doubled or of another kind, as in pasted text. Unlike OneSpaced it keeps
// line breaks, which part foods, and a last space, which ends a word for a suggestion.
func Tidy(line string) string {
	if strings.Contains(line, "  ") || strings.ContainsFunc(line, isOddSpace) {
		line = spaces.ReplaceAllString(line, " ")
	}
	if !strings.Contains(line, TotalMark) {
		return line
	}
	return total.ReplaceAllString(line, "")
}

func isOddSpace(r rune) bool { return r == '\t' || r > unicode.MaxASCII && unicode.Is(unicode.Zs, r) }

// scan appends a line's tokens, dropping spaces and idle punctuation.
func scan(tokens []Token, line string) []Token {
	if strings.Contains(line, "[") { // square brackets hold a name, except in "rice [2 cups]"
		line = squareAmount.ReplaceAllString(line, "($1)")
	}
	for at := 0; at < len(line); {
		if line[at] == ' ' {
			at++
			continue
		}
		t, length := scanToken(line, at)
		t.Start, t.End = at, at+length
		if t.Text != "" {
			tokens = append(tokens, t)
		}
		at = t.End
	}
	return tokens
}

func scanToken(line string, at int) (Token, int) {
	rest := line[at:]
	r, width := utf8.DecodeRuneInString(rest)
	if r == '<' || strings.HasPrefix(rest, "http") {
		if text := markup.FindString(rest); text != "" {
			return Token{}, len(text)
		}
	}
	if r == '#' && endsInWord(strings.TrimRight(line[:at], " ")) {
		if found := listNumber.FindStringSubmatch(rest); found != nil && found[1] == "" {
			return Token{}, len(found[0])
		}
	}
	switch {
	case startsNumber(line, at):
		return scanNumber(rest)
	case at > 0 && isDigit(rune(line[at-1])) && strings.HasPrefix(rest, "in "): // a 6in sub
		return Token{Text: "inch"}, len("in")
	case (r == 'o' || r == 'O') && len(rest) > 2 && rest[1] == '.' && isDigit(rune(rest[2])): // O.5 cup
		t, length := scanNumber(rest[1:])
		return t, length + 1
	case inWord(r):
		return scanWord(rest)
	case strings.ContainsRune(dashes, r):
		return scanDash(line, at, width)
	case r == '…', strings.HasPrefix(rest, ".."):
		return scanEllipsis(rest)
	case (r == '"' || r == '”') && endsInsideQuotes(line[:at]):
		return Token{}, width
	case r == '[':
		if name, _, closed := strings.Cut(rest[1:], "]"); closed && !strings.Contains(name, "[") {
			return Token{Role: FullName, Text: Key(name)}, len(name) + len("[]")
		}
	case r == '/' && joinsWords(line, at):
		return Token{Role: Link, Text: "/", Tag: "and"}, width
	case strings.HasPrefix(rest, LabelMark):
		if t, length := scanLabel(rest); length > 0 {
			return t, length
		}
	}
	before, _ := utf8.DecodeLastRuneInString(line[:at])
	return scanMark(before, r), width
}

// scanEllipsis takes dots in the middle of a sentence for a comma, as those who write
// "tea... milk and sugar" mean them.
func scanEllipsis(rest string) (Token, int) {
	after := strings.TrimLeft(rest, ".…")
	next, _ := utf8.DecodeRuneInString(strings.TrimLeft(after, " "))
	if unicode.IsLower(next) || isDigit(next) {
		return Token{Text: ","}, len(rest) - len(after)
	}
	return Token{Text: "."}, len(rest) - len(after)
}

// endsInsideQuotes reports whether a text ends inside quotation marks, so that the next is no sign for inches.
func endsInsideQuotes(text string) bool {
	mark := strings.LastIndexAny(text, `"“”`)
	return mark >= 0 && !endsInWord(text[:mark]) && !strings.HasPrefix(text[mark:], "”")
}

// joinsWords reports whether a slash stands between two whole words, unlike that of "w/o",
// or by itself before one.
func joinsWords(line string, at int) bool {
	const shortest = 3
	rest, spaced := strings.CutPrefix(line[at+1:], " ")
	before := at - len(strings.TrimRightFunc(line[:at], unicode.IsLetter))
	after := len(rest) - len(strings.TrimLeftFunc(rest, unicode.IsLetter))
	if spaced {
		return after >= shortest && strings.HasSuffix(line[:at], " ")
	}
	return min(before, after) >= shortest
}

// scanLabel reads "· 1,025 Cal", if that is what follows the mark. A line may end
// partway through the unit, where a member has begun to delete it.
func scanLabel(rest string) (Token, int) {
	const unit = " cal"
	number := strings.TrimPrefix(rest[len(LabelMark):], " ")
	after := strings.TrimLeft(number, "0123456789,")
	if after != number && (after == " C" || after == " Ca") {
		return Token{Role: Label, Text: LabelMark + number[:len(number)-len(after)]}, len(rest)
	}
	if after == number || len(after) < len(unit) || !strings.EqualFold(after[:len(unit)], unit) {
		return Token{}, 0
	}
	if next, _ := utf8.DecodeRuneInString(after[len(unit):]); next <= unicode.MaxASCII && inWord(next) || next == '_' {
		return Token{}, 0
	}
	return Token{Role: Label, Text: LabelMark + number[:len(number)-len(after)]}, len(rest) - len(after) + len(unit)
}

// scanDash tells a range's dash and a minus sign from a hyphen.
func scanDash(line string, at, width int) (Token, int) {
	before, _ := utf8.DecodeLastRuneInString(line[:at])
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(line[:at], " "))
	next := len(line) - len(strings.TrimLeft(line[at+width:], " "))
	switch {
	case unicode.IsNumber(last) && startsNumber(line, next), joinsMeasures(line[:at], line[at+width:]):
		return Token{Text: "to"}, width
	case startsNumber(line, at+width) && (!inWord(before) || before == 'x' && !endsInWord(line[:at-1])):
		_, length := scanNumber(line[at+width:])
		return Token{Role: Number, Text: line[at : at+width+length]}, width + length // negative, so of no value
	case before == ' ' && next > at+width, line[at] != '-' && !unicode.IsNumber(last):
		return Token{Text: ":"}, width
	}
	return Token{}, width
}

// joinsMeasures reports whether a dash stands between two rising numbers of one unit: 100g-150g.
func joinsMeasures(before, after string) bool {
	const digits = "0123456789."
	number, rest := strings.TrimRightFunc(before, unicode.IsLetter), strings.TrimLeft(after, digits)
	if rest == after || !strings.HasPrefix(rest, before[len(number):]) {
		return false
	}
	low, _ := strconv.ParseFloat(number[len(strings.TrimRight(number, digits)):], 64)
	high, _ := strconv.ParseFloat(after[:len(after)-len(rest)], 64)
	return 0 < low && low < high
}

func scanMark(before, r rune) Token {
	switch r {
	case ',', '，', '、':
		return Token{Text: ","}
	case ';', '+', '\n', '•', '|':
		return Token{Text: "+"}
	case '.', '!', '?':
		return Token{Text: "."}
	case ':', '=':
		return Token{Text: ":"}
	case '(', ')':
		return Token{Role: Bracket, Text: string(r)}
	case '~':
		if isDigit(before) {
			return Token{Text: "to"}
		}
	case '#':
		if isDigit(before) {
			return Token{Text: "lb"}
		}
	case '&':
		return Token{Text: "and"}
	case '@':
		return Token{Text: "at"}
	case '$', '£', '€':
		return Token{Text: "$"}
	case '×', '*':
		return Token{Text: "x"}
	case '"', '”':
		if isDigit(before) {
			return Token{Text: "inch"}
		}
	}
	if IsSymbol(string(r)) {
		return Token{Text: string(r)}
	}
	return Token{}
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsMark(r) || unicode.IsNumber(r) }

func endsInWord(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return inWord(r)
}

func isDigit(r rune) bool { return '0' <= r && r <= '9' }

func scanWord(rest string) (Token, int) {
	// Most words are plain letters, which need no Unicode tables.
	end := 0
	for end < len(rest) && 'a' <= rest[end]|asciiCaseBit && rest[end]|asciiCaseBit <= 'z' {
		end++
	}
	var word string
	switch {
	case end == len(rest) || rest[end] == ' ' || rest[end] == ',' || rest[end] == '.':
		word = strings.ToLower(rest[:end])
	case strings.HasPrefix(rest[end:], "'s "):
		word, end = strings.ToLower(rest[:end])+"s", end+len("'s")
	default:
		if end = strings.IndexFunc(rest, endsWord); end < 0 {
			end = len(rest)
		}
		word = strings.TrimSpace(strings.ReplaceAll(fold(rest[:end]), "'", ""))
	}
	first, _ := utf8.DecodeRuneInString(rest)
	stem := Stem(word)
	if cut := strings.LastIndexAny(rest[:end], "'’"); cut > 0 {
		switch fold(rest[cut:end]) { // without their apostrophes, we'd is a day and she'll is a shell
		case "'d":
			stem = "would"
		case "'ll":
			stem = "will"
		}
	}
	finalS, apostrophe := stem != word && strings.HasSuffix(word, "s"), strings.ContainsAny(rest[:end], "'’")
	return Token{Text: stem, Plural: finalS && !apostrophe, Possessive: finalS && apostrophe, Capital: unicode.IsUpper(first)}, end
}

func endsWord(r rune) bool {
	return isDigit(r) || !inWord(r) && r != '\'' && r != '’' && !unicode.Is(unicode.Cf, r)
}
