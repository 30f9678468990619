package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"clubfuel/nutrition/foods/internal/lexicon"
)

// A Trait is something that the foods of several groups have in common.
type Trait string

// The traits that a group may have.
const (
	Dish    Trait = "dish"     // made of other foods
	Pot     Trait = "pot"      // cooked for several people
	InBread Trait = "in bread" // a filling in bread or a tortilla
	Sweet   Trait = "sweet"    // comes in flavours
	Side    Trait = "side"     // eaten beside a dish, and never in it
	Topping Trait = "topping"  // put on or in other food
	Stirred Trait = "stirred"  // put in a hot drink
	Flesh   Trait = "flesh"    // meat or fish of any kind
	Starchy Trait = "starchy"  // the bread, rice or pasta that a dish is built on
	Produce Trait = "produce"  // a fruit or a vegetable
	Varied  Trait = "varied"   // one piece or helping is often unlike the next
	Drained Trait = "drained"  // canned in a liquid that is poured off
)

func (t Trait) isKnown() bool {
	return slices.Contains([]Trait{Dish, Pot, InBread, Sweet, Side, Topping, Stirred, Flesh, Starchy, Produce, Varied, Drained}, t)
}

// A Group is what some everyday foods have in common.
type Group struct {
	Name string
	// Filling and Topping are the most grams of it that go in a sandwich and on
	// another food. Zero means the usual portion.
	Filling, Topping float64

	follows []string // the groups and word sets that may stand before its name
	traits  []Trait
}

func (t *Table) addGroups(text string) error {
	lists := map[string][]string{}
	for _, line := range lexicon.DataLines(text) {
		if name, members, ok := strings.Cut(line, " = "); ok {
			lists[name] = lexicon.Fields(members, ",")
			continue
		}
		fields := columns(line)
		g := &Group{Name: fields[0]}
		for _, name := range lexicon.Fields(fields[2], ",") {
			if !Trait(name).isKnown() {
				return fmt.Errorf("group %s: there is no trait %q", g.Name, name)
			}
			g.traits = append(g.traits, Trait(name))
		}
		for _, name := range lexicon.Fields(fields[1], ",") {
			g.follows = append(append(g.follows, name), lists[name]...)
		}
		for i, grams := range []*float64{&g.Filling, &g.Topping} {
			var err error
			if *grams, err = strconv.ParseFloat("0"+fields[3+i], 64); err != nil {
				return fmt.Errorf("group %s: %w", g.Name, err)
			}
		}
		t.groups[g.Name] = g
	}
	return nil
}

// columns splits a line at its bars, and supplies any that it leaves off.
func columns(line string) []string {
	fields := strings.Split(line+"||||", "|")
	for i := range fields {
		fields[i] = strings.TrimSpace(fields[i])
	}
	return fields
}
