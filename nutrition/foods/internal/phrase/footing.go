package phrase

import (
	"slices"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A Footing is what the verb of a food's own statement says of its being eaten.
type Footing uint8

// The footings. Their order matters, as the code compares them by range.
const (
	Presumed  Footing = iota // soup; I warmed up soup
	Taken                    // I had soup
	Besides                  // I had soup too
	Instead                  // but I only had soup
	Served                   // my wife made soup
	InPassing                // I spilled my soup
)

// SaysEaten reports whether the member says in so many words that they ate the food.
func (f Footing) SaysEaten() bool { return f >= Taken && f <= Instead }

// markFootings gives each food its footing, and takes out one that was served and turned down.
func markFootings(lex *lexicon.Lexicon, tokens []token, mentions []Mention) {
	all, question, othersMeal := statements(lex, tokens), isQuestion(lex, tokens) || isRequest(lex, tokens), isOthersMeal(lex, tokens)
	for i := range mentions {
		m := &mentions[i]
		food := at(m.Words, slices.IndexFunc(m.Words, isFood))
		place := slices.IndexFunc(all, func(s statement) bool { return s.last().End >= food.End })
		if !isFood(food) || m.Label != "" || place < 0 {
			continue
		}
		s := all[place]
		if s.verb >= 0 {
			m.Footing = s.footing(lex, food, all[:place], all[place+1:])
		} else if i > 0 && place > 0 && m.Link == And && isFood(all[place-1].last()) {
			m.Footing = mentions[i-1].Footing // it is the rest of a list
		}
		switch {
		case (question || othersMeal) && !m.HasFigures():
			m.Footing = InPassing
		case !m.Amount.Stated() && !m.HasFigures() && s.isSetAside(lex, tokens, all[place+1:]):
			m.Footing = InPassing
		case (m.Footing == Presumed || m.Footing == Served) && !m.Amount.Stated() && s.onlyExplains(lex, food, all[place+1:]):
			m.Footing = InPassing
		case m.Footing == InPassing && (s.showsEaten(lex, m) || mayHaveGivenIn(lex, tokens)):
			m.Footing = Presumed
		}
		if m.Presence == Eaten && m.Footing >= Served && !m.hasExactUnit() && m.Figures.Count() == 0 && isTurnedDown(lex, all[place+1:]) {
			m.Presence = LeftOut
		}
	}
}

// footing presumes that whatever members say they did with a food was to eat it, as they are logging a meal.
func (s statement) footing(lex *lexicon.Lexicon, food token, before, after []statement) Footing {
	isSubject := s.tokens[s.verb].Start >= food.End
	givesWay := slices.ContainsFunc(after, func(next statement) bool { return next.opens(lex, "turn") && next.tellsOfEating(lex) })
	switch {
	case s.deniesEating(lex, after):
		return InPassing
	case s.saysEaten(lex):
		return s.manner(lex)
	case isSubject && givesWay && !hasWordOf(lex, s.tokens, "object") && !hasWordOf(lex, s.tokens[s.verb:s.verb+1], "copula"): // the pita never came, so I had rice
		return InPassing
	case isSubject:
		return Presumed
	case hasWordOf(lex, s.tokens[s.verb:], "serving"), isEatingVerb(lex, s.tokens[s.verb]), s.subjectWord() == "there":
		return Served
	case s.describesFood(lex), s.runsOnInto(food):
		return Presumed
	case !s.isMembers(lex) && s.subjectWord() != "we": // my legs are toast
		return InPassing
	case s.opens(lex, "reason") && slices.ContainsFunc(slices.Concat(before, after), func(other statement) bool { return other.tellsOfEating(lex) }):
		return InPassing
	}
	return Presumed
}

// onlyExplains reports whether a food stands in words that give the reason for the meal
// which follows, and say nothing of eating it: stuck in a blizzard, so I had soup.
func (s statement) onlyExplains(lex *lexicon.Lexicon, food token, after []statement) bool {
	lead := between(s.tokens, 0, food.Start)
	talks := slices.ContainsFunc(lead, isPlainEnglish) && !slices.ContainsFunc(lead, isFood) && !s.namesMeal(lex) &&
		!hasWordOf(lex, s.tokens, "serving") && !hasWordOf(lex, s.tokens, "eating") && !hasWordOf(lex, lead, "sequence")
	intensifies := hasWordOf(lex, []token{s.last()}, "copula") // the coffee is so bad
	return talks && !intensifies && len(after) > 0 && after[0].opens(lex, "result") && after[0].tellsOfEating(lex) && after[0].manner(lex) != Besides
}

// isQuestion finds "how many calories are in a banana", but not "how much is the banana I just ate".
func isQuestion(lex *lexicon.Lexicon, tokens []token) bool {
	const longestOpening = 3
	end := min(longestOpening, len(tokens))
	rest := tokens[end:]
	opens := lex.HasCue("question", tokens[:end]) || end > 0 && !tokens[0].InName && lex.InSet("asking", tokens[0].Text) && !lex.InSet("rough", at(tokens, 1).Text)
	food := slices.IndexFunc(tokens, isFood)
	goesOn := slices.ContainsFunc(rest[:max(len(rest)-1, 0)], isStop) || slices.Contains(lexicon.Texts(tokens[:max(food, 0)]), ",")
	return opens && !goesOn &&
		!hasWordOf(lex, rest, "eaten") && !hasWordOf(lex, rest, "getting") && !hasWordOf(lex, rest, "oversight")
}

// isRequest finds a line of one clause that is addressed to the bot, or only tells of a wish or a mishap: take the fries off my log.
func isRequest(lex *lexicon.Lexicon, tokens []token) bool {
	if slices.ContainsFunc(tokens, func(t token) bool { return isPause(t) || t.Text == "+" || t.Text == "but" }) {
		return false
	}
	const longestOpening = 2
	for n := min(len(tokens), longestOpening); n > 0; n-- {
		if lex.IsCue("no meal", lexicon.Join(lexicon.Texts(tokens[:n]))) {
			return namesOnlyOneFood(lex, tokens[n:])
		}
	}
	return lex.HasCue("request", tokens)
}

// namesOnlyOneFood reports whether the tokens open with a food, and say nothing more of eating or logging.
func namesOnlyOneFood(lex *lexicon.Lexicon, rest []token) bool {
	if t := at(rest, 0); t.Role == lexicon.Article || lex.InSet("definite", t.Text) || t.Text == "some" {
		rest = rest[1:]
	}
	name := nameAt(rest, 0)
	goesOn := slices.ContainsFunc(rest[len(name):], func(t token) bool {
		return isFood(t) || isEatingVerb(lex, t) || isNumber(t) || hasWordOf(lex, []token{t}, "oversight")
	})
	return isFood(at(name, 0)) && !goesOn
}

// isOthersMeal finds a line that is all one statement of what somebody else ate: my toddler ate two pancakes.
func isOthersMeal(lex *lexicon.Lexicon, tokens []token) bool {
	const longestSubject = 4 // my little cousin Sam
	verb := slices.IndexFunc(tokens, func(t token) bool { return lex.InSet("consuming", t.Text) })
	if verb < 1 || verb > longestSubject || !isUnbroken(tokens[:verb]) {
		return false
	}
	who := tokens[verb-1]
	isSomebody := who.Tag == lexicon.TagPerson || lex.InSet("companion", who.Text) || lex.InSet("pet", who.Text)
	alone := verb == 1 || lex.InSet("possessive", tokens[0].Text)
	goesOn := slices.ContainsFunc(tokens[verb:len(tokens)-1], func(t token) bool {
		return t.Text == "," || t.Role == lexicon.Link && linkOf(t).Separates() && t != tokens[verb]
	})
	return isSomebody && alone && !who.InName && !who.Possessive && !goesOn && !hasWordOf(lex, tokens, "ourselves")
}

func (s statement) subjectWord() string { return firstWord(at(s.tokens, s.subject)) }

// isMembers reports whether the member is the subject, as they are of a statement that names none.
func (s statement) isMembers(lex *lexicon.Lexicon) bool {
	return s.subject < 0 || s.subject > s.verb || hasWordOf(lex, s.tokens[s.subject:s.verb+1], "speaker")
}

func (s statement) tellsOfEating(lex *lexicon.Lexicon) bool {
	return s.verb >= 0 && s.has(isFood) && s.saysEaten(lex)
}

func (s statement) saysEaten(lex *lexicon.Lexicon) bool {
	byOthers := !s.isMembers(lex) && isEatingVerb(lex, s.tokens[s.verb])
	return s.namesMeal(lex) || !byOthers && slices.ContainsFunc(s.tokens[s.verb:], func(t token) bool { return isEatingVerb(lex, t) })
}

// deniesEating reports whether the food was only a plan, a figure of speech or somebody else's, or was lost.
func (s statement) deniesEating(lex *lexicon.Lexicon, after []statement) bool {
	rest := s.tokens[s.verb:]
	admits := at(rest, 1).Text == "have" && (isPlainEnglish(at(rest, 2)) || isEatingVerb(lex, at(rest, 2))) // might have overdone the nachos
	modal := lex.InSet("modal", firstWord(rest[0])) || hasWordOf(lex, rest[:1], "copula") && lex.InSet("modal", at(rest, 1).Text)
	planned := modal && !admits && !hasWordOf(lex, rest, "serving")
	fellThrough := s.has(isUnmet) && slices.ContainsFunc(after, func(next statement) bool { return next.opens(lex, "correcting") })
	theirs := hasWordOf(lex, s.tokens[:s.verb], "bystander") && !s.isMembers(lex) && hasWordOf(lex, rest, "eating") && !hasWordOf(lex, s.tokens, "object")
	return planned || fellThrough || theirs || lex.HasCue("not eaten", s.tokens) && !s.saysEaten(lex)
}

func isUnmet(t token) bool { return t.Tag == tagUnmet }

// namesMeal finds "for lunch" and "lunch was", but not "after lunch".
func (s statement) namesMeal(lex *lexicon.Lexicon) bool {
	for i, t := range s.tokens {
		if (t.Is(lexicon.Meal) || hasWordOf(lex, s.tokens[i:i+1], "apart")) && !lex.InSet("time word", at(s.tokens, i-1).Text) {
			return true
		}
	}
	return false
}

// manner says how what was eaten stands to the foods of the other statements.
func (s statement) manner(lex *lexicon.Lexicon) Footing {
	switch {
	case hasWordOf(lex, s.tokens, "instead"), s.opens(lex, "turn") && hasWordOf(lex, s.tokens, "only"):
		return Instead
	case hasWordOf(lex, s.tokens, "besides"):
		return Besides
	}
	return Taken
}

// describesFood reports whether a statement tells what only somebody who ate would bother to:
// what it was, what was in it or left out of it, or how much there was.
func (s statement) describesFood(lex *lexicon.Lexicon) bool {
	foods := 0
	for i, t := range s.tokens {
		if isFood(t) && (!t.InName || !at(s.tokens, i-1).InName) {
			foods++
		}
	}
	points := lex.InSet("pronoun", s.subjectWord()) && at(s.tokens, s.subject+1).Role != lexicon.Word
	measured := s.has(func(t token) bool { return isExactUnit(t) || t.Role == lexicon.Nutrient })
	return measured || foods > 1 || points && hasWordOf(lex, s.tokens, "copula")
}

// runsOnInto reports whether a food is no part of the statement, but follows it with no stop: the gym was packed pizza.
func (s statement) runsOnInto(food token) bool {
	lead := between(s.tokens, 0, food.Start)
	return len(lead) > s.verb+1 && lead[len(lead)-1].Is(lexicon.Ordinary)
}

// showsEaten reports whether a food has an amount or figures that show it to have been eaten. The "a" of a plan does not.
func (s statement) showsEaten(lex *lexicon.Lexicon, m *Mention) bool {
	unreal := m.Amount.Article && (hasWordOf(lex, s.tokens, "modal") || s.has(isUnmet) || lex.HasCue("not eaten", s.tokens))
	return len(m.terms) > 0 && !unreal || m.Times > 0 || m.Figures.Count() > 0
}

// isTurnedDown reports whether the member goes on to deny eating a food, before naming any other:
// there was cake, but I didn't have any.
func isTurnedDown(lex *lexicon.Lexicon, after []statement) bool {
	for _, s := range after {
		denial := slices.IndexFunc(s.tokens, func(t token) bool { return t.Role == lexicon.Negator && t.Tag == tagVerb })
		if denial >= 0 {
			rest := s.tokens[denial:]
			ofAnother := slices.ContainsFunc(rest, isFood) || hasWordOf(lex, rest, "apart") || hasWordOf(lex, rest, "further")
			return (rest[0].Text == "said no" || hasWordOf(lex, rest, "eating")) && !ofAnother
		}
		if s.has(isFood) || lex.HasCue("giving in", s.tokens) {
			break
		}
	}
	return false
}
