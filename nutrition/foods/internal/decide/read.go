package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
)

// Parse runs the first two stages.
func (r *Reader) Parse(text string) phrase.Line { return r.parse(text, r.Tokens(text)) }

func (r *Reader) parse(text string, tokens []token) phrase.Line {
	line := phrase.Parse(r.Lex, text, tokens)
	if !r.Ingredients {
		line.KeepHelping()
	}
	return line
}

// Tokens runs the first stage.
func (r *Reader) Tokens(text string) []lexicon.Token {
	tokens := r.Lex.Tokens(text, r.OwnNames(text))
	for i, t := range tokens {
		// After a food, square brackets that hold no exact name are as round ones: oatmeal [40 g oats, 200 ml milk].
		if i > 0 && t.Role == lexicon.FullName && tokens[i-1].Is(lexicon.Food) && r.Table.ByKey(t.Text) == nil {
			return r.Tokens(text[:t.Start] + "(" + text[t.Start+1:t.End-1] + ")" + text[t.End:])
		}
	}
	return r.joinDescription(text, tokens)
}

// OwnNames returns the member's names that a line must keep whole.
func (r *Reader) OwnNames(text string) lexicon.Phrases[lexicon.Kind] {
	return r.Shelf.Whole(text, func(key, after string) bool {
		after = strings.TrimSpace(after)
		if strings.HasPrefix(after, lexicon.LabelMark) {
			return true
		}
		// "Rice, white" is no name in "rice, white wine".
		word, _, _ := strings.Cut(after, " ")
		next := r.Lex.Uncorrected(word, nil)
		return !r.FromHistory && (len(next) == 0 || next[0].Role != lexicon.Word || next[0].Kind == lexicon.Ordinary) && !r.namesOnlyAmount(key)
	})
}

// namesOnlyAmount reports whether a learned name is one such as "1 cup", which must not
// hide the amounts of other foods.
func (r *Reader) namesOnlyAmount(name string) bool {
	tokens := r.Lex.Uncorrected(name, nil)
	if slices.ContainsFunc(tokens, func(t token) bool { return t.Is(lexicon.Food) }) {
		return false
	}
	mentions := phrase.Parse(r.Lex, name, tokens).Mentions
	return len(mentions) == 0 || len(mentions) == 1 && len(mentions[0].Words) == 0
}

// Read gives a line's parts. A saved meal gives the parts of its own line.
func (r *Reader) Read(text string) Meal {
	r.expanded = 0
	meal := r.read(text)
	if !r.FromHistory || !slices.ContainsFunc(meal.Parts, func(p Part) bool { return p.Verdict != Log }) {
		return meal
	}
	// A name that was given figures may hold links and numbers.
	if words := r.Lex.Words(text); len(words) > 0 && r.Shelf.Saved(words, text) == nil {
		if learned := r.Shelf.Learned(words, text); learned != nil {
			part := wholeLine(text)
			option, _ := r.Offer(learned[0], phrase.Amount{}, false)
			part.Verdict, part.Options, part.Reason = Log, []Option{option}, "the member gave figures for this line"
			meal.Parts = []Part{part}
		}
	}
	return meal
}

// read takes a line's frame off first, and gives the places of its parts in the whole line.
func (r *Reader) read(text string) Meal {
	text = lexicon.Tidy(text) // a saved meal's line may have one too
	tokens := r.Tokens(text)
	frame, framed := phrase.FindFrame(r.Lex, text, tokens)
	if !framed {
		return r.readLine(r.parse(text, tokens))
	}
	meal := r.readLine(r.Parse(text[frame.From:frame.To]))
	meal.Line, meal.Frame = frame.Around(meal.Line, text), frame
	for i, part := range meal.Parts {
		meal.Parts[i].Mention = frame.Place(part.Mention)
	}
	return meal
}

func (r *Reader) readLine(line phrase.Line) Meal {
	meal, text := Meal{Line: line}, line.Text
	readings := r.nameFoods(meal.Line)
	readings = r.dropTalk(readings, meal.Line.Prose)
	readings, passed := r.dropScene(readings)
	readings, denied := r.leaveOut(readings)
	meal.LeftOut = slices.Concat(passed, denied)
	readings = r.shareFigures(readings)
	if !r.Ingredients {
		readings = r.countDishesOnce(readings, meal.Line.Prose)
	}
	r.applyPreferences(readings)
	meal.Parts = r.parts(readings)
	wordless := len(readings) == 1 && len(readings[0].Words) == 0 && readings[0].Figures.Count() == 0
	if (len(meal.Parts) == 0 || wordless) && len(meal.LeftOut) == 0 && strings.TrimSpace(text) != "" {
		meal.Parts = []Part{wholeLine(text)}
	}
	return meal
}

// nameFoods gives one reading for each food that the line speaks of, eaten or not,
// with all that the line says of it.
func (r *Reader) nameFoods(line phrase.Line) []*reading {
	readings := r.takeCuts(r.identifyAll(line))
	r.addAnimals(readings)
	readings = r.mergePreviews(readings)
	markAddOns(readings)
	r.claimAmounts(readings)
	r.openParts(readings)
	readings = r.shareChain(readings)
	readings = r.joinListings(r.countByNouns(readings))
	readings = r.joinNames(readings)
	readings = r.refer(readings)
	r.addNouns(readings)
	return r.attachReported(readings)
}

// countDishesOnce works out which foods are parts of another, and keeps either the dish or its parts.
func (r *Reader) countDishesOnce(readings []*reading, prose bool) []*reading {
	for i, g := range readings {
		r.giveWayToParts(g, readings[i+1:])
	}
	readings = r.keepChiefFillings(readings)
	readings = r.resizeParts(readings)
	readings = r.chooseMilks(readings)
	r.chooseDishes(readings)
	r.linkTold(readings)
	readings = r.linkFillings(readings)
	r.dishFirst(readings)
	r.markRecipes(readings)
	readings = r.dropDescriptions(readings)
	readings = r.joinDishes(readings, prose)
	readings = r.dropContents(readings)
	readings = r.dropRetellings(readings)
	readings = r.dropRepeats(readings, prose)
	readings = r.spellOutFillings(r.compose(readings))
	r.shareCups(readings, prose)
	r.shareListedWeight(readings)
	r.shareTotal(readings)
	sharePlate(readings)
	return r.dropOverlaps(readings, prose)
}

// identifyAll returns the foods of a line's mentions, some of which only say more of the one before.
func (r *Reader) identifyAll(line phrase.Line) []*reading {
	var readings []*reading
	for mentions := r.joinMenuItems(line.Text, line.Mentions); len(mentions) > 0; {
		if kinds, rest := r.breakdown(line.Text, mentions); kinds != nil {
			readings, mentions = append(readings, kinds...), rest
		} else if kinds, rest := r.countedKinds(line.Text, mentions); kinds != nil {
			readings, mentions = append(readings, kinds...), rest
		} else if g := r.nounThenKind(line.Text, mentions, line.Prose); g != nil {
			readings, mentions = append(readings, g), mentions[2:]
		} else {
			readings, mentions = append(readings, r.readings(line.Text, mentions[0])...), mentions[1:]
		}
	}
	return readings
}

func wholeLine(text string) Part {
	text = strings.TrimSpace(text)
	return Part{Text: text, Name: text, Phrase: lexicon.Key(text), Verdict: NotFound, Reason: "it names no food", Servings: one}
}
