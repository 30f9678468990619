package phrase

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A Frame is what stands around a meal and says only when or where it was eaten, or nothing at all:
// "ok so yesterday at 6 … for dinner lol". The meal is read without it, so that no rule has to allow for it.
type Frame struct {
	From, To int // of the meal, in the line
	Day      Day
}

// FindFrame returns the frame of a line, and whether it has one. A line with a second day, time
// or meal has none, as those tell its foods apart.
func FindFrame(lex *lexicon.Lexicon, text string, tokens []token) (Frame, bool) {
	if len(tokens) == 0 || isPicked(tokens) {
		return Frame{}, false
	}
	f := framer{lex: lex, typed: foldNumbers(slices.Clone(tokens))}
	f.timed = slices.Clone(f.typed)
	day, others := takeDays(lex, f.timed)
	takeClockTimes(lex, f.timed)
	from, to := f.head(), f.tail()
	if from >= to || len(others) > 0 {
		return Frame{}, false
	}
	meal := f.timed[from:to]
	frame := Frame{To: meal[len(meal)-1].End, Day: day}
	if from > 0 {
		frame.From = len(text) - len(strings.TrimLeft(text[f.typed[from-1].End:], " "))
	}
	timed := slices.ContainsFunc(meal, func(t token) bool { return t.Tag == tagDay || t.Tag == tagTime }) || hasWordOf(lex, meal, "sitting")
	framed := from > 0 || strings.TrimSpace(text[frame.To:]) != ""
	return frame, framed && !timed && frame.From < frame.To && slices.ContainsFunc(meal, isWordOrEmoji)
}

func isWordOrEmoji(t token) bool { return t.Role <= lexicon.FullName || lexicon.IsSymbol(t.Text) }

// A framer holds a line's tokens as they were typed, and with their days and times turned into talk.
type framer struct {
	lex          *lexicon.Lexicon
	typed, timed []token
}

// isFrameWord finds a filler, or a word of a day, a time or a meal.
func (f framer) isFrameWord(i int) bool {
	t := f.typed[i]
	if t.InName || t.Possessive || t.Plural && t.Role != lexicon.Gauge {
		return false
	}
	isFiller := f.lex.InSet("sign-off", t.Text) || f.lex.InSet("hesitation", t.Text) || f.lex.IsCue("frame", t.Text)
	return isFiller && t.Role != lexicon.Word || f.timed[i].Role == lexicon.Talk && t.Role != lexicon.Talk
}

// head returns how many tokens open the line and are no part of the meal.
func (f framer) head() int {
	for i := 0; i < len(f.typed); i++ {
		t, next := f.typed[i], at(f.typed, i+1)
		switch setting := f.settingAt(i); {
		case t.InName:
			return i
		case f.isFrameWord(i), i > 0 && isPause(t), t.Text == "food" && isDash(next), t.Role == lexicon.Talk && (t.Text == "add" || t.Text == "log"):
		case t.Text == "so" && (i > 0 || !isInName(next) || isFood(next)):
		case setting > 0 && at(f.typed, i+setting).Role != lexicon.Word: // unlike "after my workout shake"
			i += setting - 1
		case f.isHeading(i):
			if isWas(next) {
				i++
			}
		case isWas(t) && !hasWordOf(f.lex, f.typed[i:i+1], "ate"): // they are its subject
			return 0
		default:
			return i
		}
	}
	return len(f.typed)
}

// isHeading finds the meal of "lunch: soup", "lunch was soup" and "breakfast 2 eggs". That of "lunch 600 cal" names its figures.
func (f framer) isHeading(i int) bool {
	meal, next, rest := f.typed[i], at(f.typed, i+1), f.typed[i+1:]
	switch {
	case !meal.Is(lexicon.Meal) || meal.Tag != "" || meal.InName:
		return false
	case isPause(next):
		return true
	case next.Text == "was", next.Text == "is":
		rest = rest[1:]
	case !isNumber(next):
		return false
	}
	first := at(rest, 0)
	return f.lex.InSet("main meal", meal.Text) && (isNumber(first) || namesFoodSoon(rest) && !isPlainEnglish(first)) && !slices.ContainsFunc(rest, isNutrient)
}

// settingAt returns the length of "after the gym" or "with my wife", if such words start at a place.
func (f framer) settingAt(i int) int {
	opener, noun := f.typed[i], i+1
	if at(f.typed, noun).Text == "the" || at(f.typed, noun).Text == "my" {
		noun++
	}
	t := at(f.typed, noun)
	isPlace := opener.Role == lexicon.Remark && opener.Tag == "" && opener.Text != "from" && opener.Text != "for" && f.lex.InSet("place", t.Text)
	isCompany := opener.Text == "with" && (f.lex.InSet("companion", t.Text) || f.lex.InSet("company", t.Text)) && !hasWordOf(f.lex, f.typed, "sharing")
	if t.InName || t.Possessive || !isPlace && !isCompany {
		return 0
	}
	return noun + 1 - i
}

// tail returns where the tokens start that close the line and are no part of the meal.
func (f framer) tail() int {
	to := len(f.typed)
	for from := f.lastPiece(to); from < to; from = f.lastPiece(to) {
		to = from
	}
	if f.needsTail(to) {
		return len(f.typed)
	}
	return to
}

// lastPiece returns the start of the piece of a frame that ends at a place, or else that place.
func (f framer) lastPiece(to int) int {
	const longestSetting = 3
	if to == 0 || f.typed[to-1].InName {
		return to
	}
	last := f.typed[to-1]
	if f.isFrameWord(to-1) || to < len(f.typed) && isPause(last) || last.Text == "at home" && !hasWordOf(f.lex, f.typed, "left behind") {
		return to - 1
	}
	if from := f.praiseStart(to); from < to {
		return from
	}
	for from := max(to-longestSetting, 0); from < to; from++ {
		if f.settingAt(from) == to-from {
			return from
		}
	}
	return to
}

// praiseStart returns the place of the pause before "so good" or "it was great", if such words end at a place, or else that place.
func (f framer) praiseStart(to int) int {
	if !f.lex.InSet("praise", f.typed[to-1].Text) {
		return to
	}
	from := to - 1
	for f.lex.InSet("before praise", at(f.typed, from-1).Text) {
		from--
	}
	if !isPause(at(f.typed, from-1)) {
		return to
	}
	return from - 1
}

// needsTail reports whether the words up to a place would mean something else if the line ended there:
// "shared by", "both", a body weight, or an amount that only its time makes a second helping.
func (f framer) needsTail(to int) bool {
	const mostEaten = 10 * one // pounds
	last := at(f.typed, to-1)
	switch {
	case last.Role == lexicon.Remark, last.Role == lexicon.Link, last.Role == lexicon.Talk && isNumber(at(f.typed, to)), last.Text == "both":
		return true
	case last.Text == "same", last.Text == "thing", last.Text == "again" && at(f.typed, to-2).Role == lexicon.Link: // tea, and again at lunch
		return true
	case last.Tag == "lb" || last.Tag == "kg":
		return at(f.typed, to-2).Value > mostEaten
	}
	from, isRest := to, false
	for t := last; isAmount(t) && t.Tag != tagExtra || t.Text == "more" || t.Text == "the" || t.Text == "other" || f.lex.InSet("remainder", t.Text); t = at(f.typed, from-1) {
		from, isRest = from-1, isRest || t.Text == "other" || f.lex.InSet("remainder", t.Text)
	}
	lead := at(f.typed, from-1)
	return from < to && (lead.Text == "and" || lead.Text == "then" || isRest) && slices.ContainsFunc(f.typed[:from], isCount)
}

// Around returns a meal's line as that of the whole text, which has this frame.
func (f Frame) Around(line Line, text string) Line {
	line.Text, line.Day, line.Mentions = text, f.Day, slices.Clone(line.Mentions)
	for i, m := range line.Mentions {
		line.Mentions[i] = f.Place(m)
	}
	return line
}

// Place returns a mention of the meal with its places in the whole text.
func (f Frame) Place(m Mention) Mention {
	if m.End == 0 {
		return m // it has none
	}
	m.Start, m.End, m.Words = m.Start+f.From, m.End+f.From, slices.Clone(m.Words)
	for i := range m.Words {
		m.Words[i].Start, m.Words[i].End = m.Words[i].Start+f.From, m.Words[i].End+f.From
	}
	return m
}
