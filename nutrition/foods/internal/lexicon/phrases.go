package lexicon

import (
	"slices"
	"strings"
)

// Phrases maps sequences of words to values. They are filed under their first
// words.
type Phrases[T any] map[string][]phrase[T]

type phrase[T any] struct {
	rest  []string
	next  wordMark // of rest, as hundreds of phrases may share a first word
	value T
}

// A wordMark tells most words apart without reading their text. No word's is zero.
type wordMark uint32

func markOf(word string) wordMark {
	if word == "" {
		return 0
	}
	return wordMark(len(word))<<16 | wordMark(word[0])<<8 | wordMark(word[len(word)-1])
}

// Add files a phrase. Of two that are the same, the first counts.
func (p Phrases[T]) Add(words []string, value T) {
	if len(words) == 0 {
		return
	}
	added := phrase[T]{rest: words[1:], value: value}
	if len(words) > 1 {
		added.next = markOf(words[1])
	}
	p[words[0]] = append(p[words[0]], added)
}

// With returns the phrases of both, which can be added to without changing either.
func (p Phrases[T]) With(other Phrases[T]) Phrases[T] {
	both := make(Phrases[T], len(p)+len(other))
	for first, list := range p {
		both[first] = slices.Clip(list)
	}
	for first, list := range other {
		if both[first] != nil {
			list = append(both[first], list...)
		}
		both[first] = slices.Clip(list)
	}
	return both
}

// Longest returns the longest phrase that tokens starts with, and its length.
func (p Phrases[T]) Longest(tokens []Token) (value T, length int) {
	if len(tokens) == 0 {
		return value, 0
	}
	var next wordMark
	if len(tokens) > 1 {
		next = markOf(tokens[1].Text)
	}
	list := p[tokens[0].Text]
	for i := range list {
		candidate := &list[i]
		if candidate.next != next && candidate.next != 0 {
			continue
		}
		if n := len(candidate.rest) + 1; n > length && startsWith(tokens[1:], candidate.rest) {
			value, length = candidate.value, n
		}
	}
	return value, length
}

// Covers reports whether tokens[i] is part of some phrase among the tokens.
func (p Phrases[T]) Covers(tokens []Token, i int) bool {
	for from := range i + 1 {
		if _, n := p.Longest(tokens[from:]); from+n > i {
			return true
		}
	}
	return false
}

// Continues reports whether some phrase starts with an end of tokens, and is longer.
func (p Phrases[T]) Continues(tokens []Token) bool {
	for i := range tokens {
		for _, candidate := range p[tokens[i].Text] {
			if n := len(tokens) - i - 1; len(candidate.rest) > n && startsWith(tokens[i+1:], candidate.rest[:n]) {
				return true
			}
		}
	}
	return false
}

func startsWith(tokens []Token, words []string) bool {
	if len(words) > len(tokens) {
		return false
	}
	for i, word := range words {
		if tokens[i].Text != word {
			return false
		}
	}
	return true
}

// Join writes words as one text.
func Join(words []string) string { return strings.Join(words, " ") }
