package lexicon

import "strings"

// TagPerson marks a first name.
const TagPerson = "person"

// markPeople finds, by where they stand, the first names that no list has or that a food or a maker shares.
func (l *Lexicon) markPeople(tokens []Token) {
	for i := range tokens {
		t := &tokens[i]
		if t.Role != Word || !t.Capital || t.InName || t.Plural || t.Possessive {
			continue
		}
		shared := l.InSet("also a person", t.Text)
		if (shared || t.Is(Strange) || l.InSet("sometimes a person", t.Text)) && eatsWithSpeaker(tokens, i) || shared && isCompany(tokens, i) {
			t.Kind, t.Tag = Ordinary, TagPerson
		}
	}
}

// eatsWithSpeaker finds the name in "Rita and I had" and "me and Rita had".
func eatsWithSpeaker(tokens []Token, i int) bool {
	if i == 2 && tokens[0].Text == "me" && tokens[1].Text == "and" {
		return true
	}
	opens := i == 0 || tokens[i-1].Role == Day || tokens[i-1].Role == Talk || tokens[i-1].Text == "."
	return opens && i+2 < len(tokens) && tokens[i+1].Text == "and" && strings.HasPrefix(tokens[i+2].Text+" ", "i ")
}

// isCompany finds the name in "chili with Wendy" and "with Sam and Frank". Its capital means nothing in a listing.
func isCompany(tokens []Token, i int) bool {
	if i < 2 || i+1 < len(tokens) && tokens[i+1].Role == Word && tokens[i+1].Kind > Meal {
		return false
	}
	link, before := tokens[i-1], tokens[i-2]
	return !link.Capital && (link.Text == "with" && (i == 2 || !before.Capital) || link.Text == "and" && before.Tag == TagPerson)
}
