package discordtest

import (
	"slices"
	"strings"

	"github.com/bwmarrin/discordgo"
)

// A Message is one of the bot's messages, as it stood at some moment.
type Message struct {
	ID, ChannelID string
	Private       bool
	Content       string
	Embeds        []*discordgo.MessageEmbed
	Controls      []Control // row after row
	Files         []File

	rows []component
}

// A Reply is what an interaction came to, after any placeholder: a message,
// a form or suggestions.
type Reply struct {
	Message
	Updated  bool // the message with the control was changed, and none was added
	Deferred bool
	Form     *Form
	Choices  []Choice
}

// A Form is a modal dialogue that the bot has opened.
type Form struct {
	CustomID, Title string
	Inputs          []Control

	source *Message // the message whose control opened it, if any
}

// Text is all that a reader sees outside the controls, a part on each line.
func (m Message) Text() string {
	parts := []string{m.Content}
	for _, embed := range m.Embeds {
		for _, part := range embedTexts(embed) {
			parts = append(parts, part.text)
		}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

// Buttons lists the labels of the buttons, disabled ones too.
func (m Message) Buttons() (labels []string) {
	for _, control := range m.Controls {
		if control.Type == discordgo.ButtonComponent {
			labels = append(labels, control.Label)
		}
	}
	return labels
}

// with returns the message after an edit, which changes only what it mentions.
func (m Message) with(edit payload) Message {
	if edit.Content != nil {
		m.Content = *edit.Content
	}
	if edit.Embeds != nil {
		m.Embeds = edit.Embeds
	}
	if edit.Components != nil {
		m.rows, m.Controls = edit.Components, controlsOf(edit.Components)
	}
	if edit.Attachments != nil {
		m.Files = nil
	}
	m.Files = slices.Concat(m.Files, edit.files)
	return m
}

func (m Message) wire() object {
	var flags discordgo.MessageFlags
	if m.Private {
		flags = discordgo.MessageFlagsEphemeral
	}
	return object{
		"id": m.ID, "channel_id": m.ChannelID, "author": botUser(), "flags": flags,
		"content": m.Content, "embeds": m.Embeds, "components": m.rows,
	}
}

func botUser() object {
	return object{"id": AppID, "username": AppName, "bot": true}
}
