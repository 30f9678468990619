package phrase

import (
	"slices"

	"clubfuel/nutrition"
	"clubfuel/nutrition/foods/internal/lexicon"
)

// mostCounted is the highest bare number that is taken for a count where it could be the calories.
const mostCounted = 30 * one

// Figures are the calories and grams that a line states for a food.
type Figures struct {
	Calories, Fat, Protein, Carbs nutrition.Figure
	// GivesAmount says that they give the amount of a food: 200 calories of almonds.
	GivesAmount bool
	// Each says that they are for one of a count, and Total for the whole line.
	Each, Total bool
	// Unsure says that the wording leaves open whether they are for what was eaten: 3 beers at 140 calories.
	// Unnamed says that only their place makes calories of them: 3 beers 110 each.
	Unsure, Unnamed bool
	// Reported says that they are told of something rather than eaten: it was 200 calories.
	// Corrects says that the line has just turned from other figures.
	Reported, Corrects bool
	// Midpoint says that one is the middle of a range.
	Midpoint bool
	// Per and PerUnit give the measure that they are for, if that is not what was eaten: per 100 g.
	Per     nutrition.Amount
	PerUnit string
}

// The tags of nutrients in the word list.
const (
	tagCalories   = "calories"
	tagKilojoules = "kilojoules"
	tagFat        = "fat"
	tagProtein    = "protein"
	tagCarbs      = "carbs"
	tagOther      = "other"

	kilojoulesPerCalorie = 4184 * one / 1000
)

// Count returns how many figures are stated.
func (f Figures) Count() int {
	return len(slices.DeleteFunc([]nutrition.Figure{f.Calories, f.Fat, f.Protein, f.Carbs}, func(f nutrition.Figure) bool { return !f.Known }))
}

// scaled returns the figures for a share of the food.
func (f Figures) scaled(share nutrition.Amount) Figures {
	for _, figure := range []*nutrition.Figure{&f.Calories, &f.Fat, &f.Protein, &f.Carbs} {
		figure.Amount = product(figure.Amount, share)
	}
	return f
}

// tieTo keeps figures with the amount that they were stated for, before another takes its place.
func (f *Figures) tieTo(stated term) {
	switch {
	case f.Count() == 0, f.Each, f.Per > 0:
	case stated.number == one:
		f.Each = true
	default:
		f.Per, f.PerUnit = stated.number, stated.unit
	}
}

// Facts treats the figures as /add treats its options: with calories, a figure
// that is left out is unknown, and without them it is zero.
func (f Figures) Facts() nutrition.Facts {
	if !f.Calories.Known {
		return nutrition.FromGrams(f.Fat.Amount, f.Protein.Amount, f.Carbs.Amount)
	}
	return nutrition.Facts{Calories: f.Calories.Amount, Fat: f.Fat, Protein: f.Protein, Carbs: f.Carbs}
}

func (f *Figures) named(tag string) *nutrition.Figure {
	switch tag {
	case tagCalories:
		return &f.Calories
	case tagFat:
		return &f.Fat
	case tagProtein:
		return &f.Protein
	case tagCarbs:
		return &f.Carbs
	}
	return &nutrition.Figure{}
}

// foldFigures makes one Nutrient token of each stated figure, and plain words of
// the nutrients that have no number.
func foldFigures(tokens []token) []token {
	markInitials(tokens)
	count, numbersFollow := 0, false
	for i := range tokens {
		t := &tokens[i]
		if t.Text == "sugar" && !t.InName && count > 0 && (at(tokens, i-1).Text == lexicon.Gram || at(tokens, i+2).Text == lexicon.Gram || isOfLabel(tokens, i)) {
			t.Role, t.Tag = lexicon.Nutrient, tagOther
		}
		if t.Text == tagProtein && t.Role == lexicon.Nutrient && isScoopOf(tokens, i) {
			t.Role, t.Kind = lexicon.Word, lexicon.Ordinary
		}
		if t.Role != lexicon.Nutrient {
			continue
		}
		// The last one shows whether the line says "fat 2 g" or "2 g fat".
		if count++; !isEnergy(*t) {
			_, end := numberAfter(tokens, i)
			numbersFollow = end > i && !isEnergy(at(tokens, end)) && !mayBeFood(at(tokens, end))
		}
	}
	tokens = foldEach(tokens, func(t token) bool { return !isEnergy(t) }, numbersFollow, count > 1)
	return foldEach(tokens, isEnergy, false, true)
}

// isOfLabel reports whether tokens[i] is the sugar of "170 calories with 9 g of sugar" or of "3 fat 5 carbs 1 sugar".
func isOfLabel(tokens []token, i int) bool {
	if last := at(tokens, i-2); isNumber(at(tokens, i-1)) && isNutrient(last) && !isEnergy(last) && isNumber(at(tokens, i-3)) {
		return true
	}
	return at(tokens, i-1).Text == "of" && at(tokens, i-2).Text == lexicon.Gram && at(tokens, i-5).Role == lexicon.Nutrient
}

func isEnergy(t token) bool {
	return t.Role == lexicon.Nutrient && (t.Tag == tagCalories || t.Tag == tagKilojoules)
}

// foldEach joins the wanted nutrients to their numbers. One alone needs its
// "g", unless bare is set: beef 85 lean 15 fat states nothing.
func foldEach(tokens []token, wanted func(token) bool, numbersFollow, bare bool) []token {
	for i := 0; i < len(tokens); i++ {
		t := tokens[i]
		if t.Role != lexicon.Nutrient || !wanted(t) {
			continue
		}
		value, from := numberBefore(tokens, i)
		to := i + 1
		later, end := numberAfter(tokens, i)
		ofEnergy := !isEnergy(t) && isEnergy(at(tokens, end)) && !isFigure(at(tokens, end+1)) // a scoop of protein 120 cal
		if end > i && (numbersFollow || from == i && !ofEnergy) {
			value, from, to = later, i, end
		}
		weighed := slices.ContainsFunc(tokens[from:to], func(t token) bool { return t.Role == lexicon.Unit })
		if to-from == 1 || !weighed && !bare {
			tokens[i].Role, tokens[i].Kind = lexicon.Word, lexicon.Ordinary
			continue
		}
		t.Range = slices.ContainsFunc(tokens[from:to], func(t token) bool { return t.Range })
		if t.Value = value; t.Tag == tagKilojoules {
			t.Tag, t.Value = tagCalories, value.Scale(one, kilojoulesPerCalorie).RoundCalories()
		}
		tokens, i = merged(tokens, from, to, t), from
	}
	return tokens
}

func isFigure(t token) bool {
	return t.Role == lexicon.Number && (t.Value > 0 || t.Text == "0" || t.Text == "zero")
}

func isGrams(t token) bool { return t.Role == lexicon.Unit && (t.Tag == lexicon.Gram || t.Tag == "mg") }

func numberBefore(tokens []token, i int) (value nutrition.Amount, from int) {
	j := i - 1
	if at(tokens, j).Text == "of" {
		j--
	}
	if isGrams(at(tokens, j)) && !isEnergy(tokens[i]) {
		j--
	}
	if isFigure(at(tokens, j)) {
		return tokens[j].Value, j
	}
	return 0, i
}

func numberAfter(tokens []token, i int) (value nutrition.Amount, end int) {
	j := i + 1
	if isDash(at(tokens, j)) || isWas(at(tokens, j)) && isEnergy(tokens[i]) {
		j++
	}
	switch next := at(tokens, j+1); {
	case !isFigure(at(tokens, j)):
		return 0, i
	case isGrams(next):
		return tokens[j].Value, j + 2
	case next.Role == lexicon.Unit:
		return 0, i
	}
	return tokens[j].Value, j + 1
}

// markInitials reads the letters of "30p 40c 10f". One alone is no nutrient, unless it is
// too many for cups: 2c rice, burrito 450c.
func markInitials(tokens []token) {
	const mostCarbs = 150 * one // grams
	tagOf := func(i int) string {
		t := tokens[i]
		if t.End-t.Start > 1 || !isFigure(at(tokens, i-1)) && !isFigure(at(tokens, i+1)) &&
			!isGrams(at(tokens, i-1)) && at(tokens, i+1).Text != ":" {
			return ""
		}
		switch t.Text {
		case "p":
			return tagProtein
		case "f":
			return tagFat
		case lexicon.Cup:
			if next := at(tokens, i+1); at(tokens, i-1).Value > mostCarbs || next.Value > mostCarbs && !isFigure(at(tokens, i-1)) {
				return tagCalories // 450c 30p, C450 P30
			}
			return tagCarbs
		}
		return ""
	}
	var places []int
	certain := false
	for i := range tokens {
		if tag := tagOf(i); tag != "" {
			places, certain = append(places, i), certain || tag == tagProtein || tag == tagFat
		}
	}
	calories := slices.ContainsFunc(places, func(i int) bool { return isFood(at(tokens, i-2)) && tagOf(i) == tagCalories })
	if !calories && (!certain || len(places) == 1 && !slices.ContainsFunc(tokens, isEnergy)) {
		return
	}
	for _, i := range places {
		tokens[i].Role, tokens[i].Tag = lexicon.Nutrient, tagOf(i)
	}
}
