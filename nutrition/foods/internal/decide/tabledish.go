package decide

import (
	"slices"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
	"clubfuel/nutrition/foods/internal/phrase"
	"clubfuel/nutrition/foods/internal/table"
)

const (
	// mostPartsOfDish bounds the searches for one dish.
	mostPartsOfDish = 7
	// A description may have this much that was not typed, and more for each part that was.
	mostUntypedOfDish = 0.7
	untypedPerPart    = 0.35
)

// joinDishes makes one food of a food and the parts that follow it, where a table
// has that very dish: a cup of chicken and noodles in cheese sauce.
func (r *Reader) joinDishes(readings []*reading, prose bool) []*reading {
	for i := 0; i < len(readings); i++ {
		if dish, length := r.longestDish(readings[i:], prose); dish != nil {
			// What is left of a list of parts is still in the dish.
			rest, closed := readings[i+length:], readings[i+length-1].Link == phrase.And
			if len(rest) > 0 && continuesParts(dish, rest[0], prose) && !isNextInList(readings[i+1]) && (!closed || rest[0].Link != phrase.Comma) {
				rest[0].Link = readings[i+1].Link
			}
			readings = slices.Replace(readings, i, i+length, dish)
		}
	}
	return readings
}

// continuesParts reports whether a food goes on with a dish's parts. An amount after it may be the dish's own.
func continuesParts(dish, g *reading, prose bool) bool {
	return isNextInList(g) && (!g.hasAmount() || g.amountTrails() && (prose || dish.in("pizza") && g.Amount.Unit == lexicon.Slice))
}

// longestDish returns the dish that the readings start with, and how many it takes.
func (r *Reader) longestDish(readings []*reading, prose bool) (*reading, int) {
	host, most := readings[0], 1
	for most < len(readings) && most <= mostPartsOfDish && mayDescribe(readings[most]) && !r.isSecondDish(host, readings[most]) {
		most++
	}
	if most == 1 || !mayBeDish(host, readings[1], prose) || r.editOf(host.food()) != nil && host.is(table.Dish) && !host.in("pizza") {
		return nil, 0
	}
	least := 2
	// A bare "sandwich" that no table has whole is rebuilt from all its parts instead.
	if r.isOnlyShellWord(host) && host.Amount.Unit != lexicon.Cup {
		if least = most; most < len(readings) && r.isPartOf(host, readings[most], false) {
			return nil, 0
		}
	}
	for length := most; length >= least; length-- {
		if dish := r.wholeDish(readings[:length]); dish != nil {
			return dish, length
		}
	}
	return nil, 0
}

// mayDescribe reports whether a food has no helping of its own.
func mayDescribe(g *reading) bool {
	if g.in("salad") && (g.Amount.Article || len(g.Words) == 1 && g.Link == phrase.With) {
		return false // a turkey sandwich with a salad
	}
	return !g.isFixed() && !g.ingredient && !g.food().Personal() && !g.Link.EndsDish() && !g.Amount.Stated() && (!isNextInList(g) || !g.hasAmount() || g.in("condiment"))
}

// isSecondDish reports whether a food is a helping beside the host, even if some description has the words of both.
func (r *Reader) isSecondDish(host, g *reading) bool {
	if g.Link == phrase.And && slices.Equal(r.gapWords(host, g), []string{"and", "some"}) {
		return true // a cup of rice and some peas
	}
	if g.Link == phrase.With && g.in("egg") && g.Amount.Article && !host.is(table.InBread) {
		return true // sushi with an egg is no egg sushi
	}
	return g.Link == phrase.With && !host.isFixed() && (g.in("sandwich") || g.in("soup") && host.is(table.Dish) || r.isCalledSide(host, g) || !g.is(table.Starchy) && r.isOrderedBeside(host, g))
}

// mayBeDish reports whether the host's amount may hold the food after it too. That
// of "150 g chicken with rice" does not, nor that of a coffee with milk.
func mayBeDish(host, next *reading, prose bool) bool {
	if host.isFixed() || host.picked || host.food().PerServing() || host.in("hot") && !prose || host.in("spirit") && host.Amount.Unit != "" {
		return false
	}
	if next.isWater() && !host.in("soup", "hot") && !host.food().Contains("cooked") {
		return false // half a cup of oats cooked in water is measured dry
	}
	weighed := lexicon.Grams(host.Amount.Unit) > 0 && host.Amount.Pack == ""
	switch {
	case host.in("griddle") && (host.isPlural() || !host.hasAmount()) && next.in("fat", "sweetener"):
		return false // USDA's pancake with syrup is a restaurant's, and only one
	case next.Link == phrase.Made, next.Link == phrase.In:
		return true
	case host.Amount.Unit == lexicon.Piece && !host.is(table.Dish) && !host.is(table.Sweet) && len(next.Words) == 1:
		return false // a piece of ham with rice
	case host.Amount.Unit == lexicon.Slice && !host.is(table.Dish) && !host.Listed() && next.in("cheese", "egg", "starch", "potato"):
		return false // nor is a slice of toast with cheese a cheese bread
	case isNextInList(next):
		held := host.Amount.Unit != "" && !lexicon.IsSpoon(host.Amount.Unit) || host.Amount.Unit == "" && host.hasAmount() && (len(next.Words) > 1 || len(host.Words) > 1)
		return host.Amount.Unit == lexicon.Cup && (prose || next.Link != phrase.Run) || prose && held && !weighed && !host.isPlural()
	}
	return host.is(table.Dish) || host.is(table.Sweet) || host.Amount.Unit != "" && !weighed || prose && host.Amount.Article
}

// wholeDish returns the readings as one, if some description has all their foods.
func (r *Reader) wholeDish(readings []*reading) *reading {
	host := readings[0]
	name := r.Lex.Words(host.food().Name)
	if !slices.ContainsFunc(readings[1:], func(g *reading) bool { return len(g.Words) > 1 || !slices.Contains(name, g.noun()) }) {
		return nil // a cheese pizza with cheese is that already
	}
	all := r.joined(readings)
	all.Amount = host.Amount
	for _, g := range readings {
		all.omitted = append(all.omitted, g.omitted...)
	}
	found := all.candidates
	if all.picked {
		found = r.search(all)
	}
	most := mostUntypedOfDish + untypedPerPart*float64(len(readings)-1)
	shell := r.shellWord(host.Words)
	at := slices.IndexFunc(found, func(c table.Candidate) bool {
		lacksFood := slices.ContainsFunc(c.MissedBrands, func(t token) bool { return t.Is(lexicon.Food) && t.Start >= host.End }) // toast with Becel
		hasAll := c.Unexplained() == 0 && !c.MissesNoun && !lacksFood && (shell == "" || c.NameHas(shell) || c.Origin != table.FromUSDA)
		return hasAll && c.UntypedCost < most && !c.IsSame(host.food()) && r.isDishOf(c, host, readings[1]) && r.describesAll(c, readings) &&
			!r.isOutOfScale(readings, all, c) && !r.isMadeAnotherWay(host, all, c)
	})
	switch {
	case at < 0:
		return nil
	case !all.picked:
		all.candidates = slices.Clone(found[at:])
		if dish := &all.candidates[0]; dish.Origin == table.FromUSDA && host.is(table.Dish) {
			dish.Food = dish.AsKindOf(host.food())
		}
	case !all.food().Personal() && all.food().Group != host.food().Group && !slices.ContainsFunc(lexicon.Texts(host.Words), all.food().NameHas):
		return nil // a remembered choice never swallows the host
	}
	return all
}

// describesAll reports whether one of USDA's descriptions names each food. Its other names only
// say what else was coded as it, and add nothing to its figures: "Soup, tomato" is also soup with rice.
func (r *Reader) describesAll(c table.Candidate, readings []*reading) bool {
	isDescribed := func(t token) bool {
		return t.Is(lexicon.Food) && (c.NameHas(t.Text) || slices.ContainsFunc(r.Lex.Alike(t.Text), c.NameHas))
	}
	return c.Origin != table.FromUSDA || !slices.ContainsFunc(readings[1:], func(g *reading) bool { return !slices.ContainsFunc(g.Words, isDescribed) })
}

// isMadeAnotherWay reports whether a description has a word that makes another food of
// the host, and that nobody typed: rice with chicken is no fried rice. So does one that it lacks or
// denies: mashed potatoes with butter are not boiled ones, and a pizza with tomato still has its cheese.
func (r *Reader) isMadeAnotherWay(host, all *reading, c table.Candidate) bool {
	if c.Origin != table.FromUSDA {
		return false
	}
	isDenied := func(word string) bool { return r.Table.Denies(c.Food, word) && len(all.omitted) == 0 }
	isLost := func(t token) bool { return t.InName && r.Lex.IsCooked(t.Text) && !c.Contains(t.Text) }
	if host.is(table.Dish) && slices.ContainsFunc(r.Lex.Words(host.food().Name+" "+host.food().Detail), isDenied) || slices.ContainsFunc(host.Words, isLost) {
		return true
	}
	return slices.ContainsFunc(r.Lex.Words(c.Detail), func(word string) bool {
		return (r.Lex.KindOf(word) == lexicon.Telling || word == "meal") && !all.HasWord(word) && !host.food().Contains(word) && !host.food().NameHas(word)
	})
}

// isOutOfScale reports whether a description comes to far less than the host does without its
// parts, or far more, and so is of something else: a grilled cheese with feta is no feta cheese.
// The rice that a pot is served on is a helping too.
func (r *Reader) isOutOfScale(readings []*reading, all *reading, c table.Candidate) bool {
	const leastShare, mostShare = 0.7, 2.0
	host := readings[0]
	if r.fillsVessel(host, c.Food) {
		return true
	}
	if c.Origin != table.FromUSDA || host.food().Origin == table.FromUSDA || host.Amount.SizedUnit() != "" {
		return false
	}
	joined, err := r.portionOf(all, c)
	if host.food().Drink {
		return err != nil // glasses and cans differ too much to compare
	}
	apart := r.calories(host)
	if bed := readings[1]; host.is(table.Pot) && bed.in("starch") && r.isHelpingBeside(host, bed) {
		apart += r.calories(bed)
	}
	share := joined.Facts.Calories.Float() / apart
	return share < leastShare || share > mostShare && host.is(table.Dish) && !host.is(table.Pot) && !host.in("salad")
}

// fillsVessel reports whether a bowl or a glass of a light food would be taken for one of something far
// richer: a bowl of oatmeal with chocolate chips is no bowl of cookies.
func (r *Reader) fillsVessel(host *reading, f *table.Food) bool {
	return host.food() != nil && f != nil && !host.Listed() && r.Lex.InSet("vessel", host.Amount.Unit) && isFarRicher(f, host.food())
}

// isDishOf reports whether a candidate that has the words of two foods is the first
// with the second, rather than a third thing: beans with cake are no bean cake.
func (r *Reader) isDishOf(c table.Candidate, host, part *reading) bool {
	sameGroup := c.Group == host.food().Group
	switch {
	case c.Origin == table.FromUSDA && host.is(table.Dish) && (isFarRicher(c.Food, host.food()) || part.in("condiment") && r.isSubjectOf(c, part)):
		return false // a salad with dressing is no salad dressing
	case c.Origin == table.FromUSDA && part.in("sweetener") && r.isSubjectOf(c, part) && (!r.isSubjectOf(c, host) || strings.HasSuffix(c.Detail, " "+part.noun())):
		return false // nor are pancakes with syrup a pancake syrup
	case c.Origin == table.FromUSDA && host.in("salad") && host.food().NameHas(host.Words[0].Text) && !c.NameHas(host.Words[0].Text):
		return false // nor is a Greek salad any other salad
	case host.in("salad") && r.isOnlyShellWord(host) && part.Link == phrase.With && (c.Usual.Unit == lexicon.Cup && c.Usual.Count < one || c.Origin == table.FromUSDA && !c.NameHas("lettuce")):
		return false // nor is a salad with chicken a scoop of chicken salad
	case part.Link == phrase.With && host.nameText() == "burger" && !part.in("meat", "fried", "fish") && c.NameHas("vegetable"):
		return false // nor is a burger with vegetables a vegetable burger
	case part.Link == phrase.Comma && sameGroup && (host.Listed() && host.Amount.Unit != "" || c.Group == part.food().Group && len(host.Words) > 1):
		return true // Cereal, Cornflakes
	case c.Origin != table.FromUSDA:
		return sameGroup && (r.isFilling(c, host, part) || host.in("bread") && !isNextInList(part)) ||
			c.Is(table.Dish) && host.Amount.Unit == lexicon.Cup && r.isInOrder(c.Name, host, part)
	case part.Link == phrase.And && len(part.Words) > 1 && !part.in("bread", "cereal", "cookie", "bakery") && !host.isPlural() && r.isSubjectOf(c, part) && !r.isSubjectOf(c, host):
		return true // chicken and bean chili
	case r.isFilling(c, host, part):
		return c.Source == table.SourceFNDDS && r.isSubjectOf(c, host) || sameGroup && c.Source != table.SourceFNDDS
	case c.Source == table.SourceFNDDS, host.Listed():
		return r.isInOrder(c.Detail, host, part)
	}
	// SR describes few dishes, and many things that only share their words.
	sauced := host.Amount.Unit == lexicon.Cup && host.in("starch", "meat")
	return r.isInOrder(c.Detail, host, part) && (sauced || sameGroup && (part.Link == phrase.Made || part.Link == phrase.In))
}

// isSubjectOf reports whether a reading names what a description is about,
// rather than something that it comes with.
func (r *Reader) isSubjectOf(c table.Candidate, g *reading) bool {
	subject, _, _ := strings.Cut(c.Detail, ",")
	subject, _, _ = strings.Cut(subject, " with ")
	words := r.Lex.Words(subject)
	return slices.ContainsFunc(g.Words, func(t token) bool { return t.Is(lexicon.Food) && slices.Contains(words, t.Text) })
}

// isFilling reports whether a part goes into the host, so that a description may
// have the two in either order. The ice cream of "cake with ice cream" does not.
func (r *Reader) isFilling(c table.Candidate, host, part *reading) bool {
	switch {
	case isNextInList(part), part.Link == phrase.With && part.in("hot") && !host.food().Drink:
		return false
	case host.is(table.Sweet):
		return host.is(table.Dish) || part.Link == phrase.Made || part.Link == phrase.In || c.Contains("with") || part.in("sweetener", "dried") ||
			part.in("cream") && host.in("bakery", "cookie") && host.noun() != "pie" && host.noun() != "cake"
	}
	return r.isDishOrShell(host)
}

// isInOrder reports whether a description starts with the host, and then has the
// part after a comma or a link.
func (r *Reader) isInOrder(description string, host, part *reading) bool {
	names := func(g *reading, word token) bool {
		return slices.ContainsFunc(g.Words, func(t token) bool { return t.Text == word.Text || slices.Contains(r.Lex.Alike(t.Text), word.Text) })
	}
	hosted, linked := false, false
	// A comma alone may only give the kind: "Crackers, cheese".
	isList := host.Listed() && part.Link != phrase.And || strings.Contains(description, " and ") || strings.Contains(description, " with ")
	words := r.Lex.Uncorrected(description, nil)
	for i, word := range words {
		switch {
		case word.Role == lexicon.Link, word.Text == "and", word.Text == "with":
			linked = hosted && (linked || isList || word.Text != ",")
		case !word.Is(lexicon.Food):
		case names(host, word) && !linked:
			hosted = true
		case (linked || hosted && part.Link == phrase.Run) && names(part, word):
			return true
		case !hosted && !r.Lex.InSet("shelf", word.Text) && (i+1 == len(words) || words[i+1].Text != "or"):
			return false
		}
	}
	return false
}
