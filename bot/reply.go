package bot

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

const (
	clubColour    = 0x2E86AB
	warningColour = 0xE69F00
)

// A reply is a response being put together. Handlers say what it holds, and
// respond fits that to Discord.
type reply struct {
	title  string
	about  string // whose diary it shows, where others will read it
	colour int
	blocks []block
	rows   []row
	// prompts are buttons that answer a notice rather than the reply itself.
	prompts []button
	file    *discordgo.File

	shared  bool // posted for the channel
	inPlace bool // replaces the message whose control was used, if that is private

	form    *form    // instead of a message
	choices []choice // instead of a message
}

// A block is a paragraph, whose lines are already safe.
type block struct {
	lines []string
	code  bool
}

// A row holds buttons or one menu.
type row struct {
	buttons []button
	menu    *menu
}

type button struct {
	label, id string
	style     discordgo.ButtonStyle // grey unless set
}

type menu struct {
	prompt, id string
	choices    []choice
}

// A choice is a suggestion or an option of a menu. Its texts need no escaping.
type choice struct{ label, value, detail string }

type form struct {
	title, id string
	inputs    []input
}

type input struct {
	name, label, value, hint string
	required                 bool
}

func newReply(title string, lines ...string) *reply {
	answer := &reply{title: title, colour: clubColour}
	answer.addText(lines...)
	return answer
}

func (r *reply) addText(lines ...string) {
	lines = slices.DeleteFunc(lines, func(line string) bool { return line == "" })
	if len(lines) > 0 {
		r.blocks = append(r.blocks, block{lines: lines})
	}
}

func (r *reply) addCode(lines ...string) {
	r.blocks = append(r.blocks, block{lines: lines, code: true})
}

func (r *reply) addButtons(buttons ...button) {
	if len(buttons) > 0 {
		r.rows = append(r.rows, row{buttons: buttons})
	}
}

func (r *reply) addMenu(m menu) {
	if len(m.choices) > 0 {
		r.rows = append(r.rows, row{menu: &m})
	}
}

func (r *reply) replacing() *reply {
	r.inPlace = true
	return r
}

func (b block) String() string {
	text := strings.Join(b.lines, "\n")
	if b.code {
		return "```\n" + text + "\n```"
	}
	return text
}
