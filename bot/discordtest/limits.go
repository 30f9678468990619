package discordtest

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf16"

	"github.com/bwmarrin/discordgo"
)

// Discord's limits on messages and suggestions. Lengths are in UTF-16 units.
const (
	maxContent     = 2000
	maxEmbeds      = 10
	maxEmbedTitle  = 256
	maxDescription = 4096
	maxFields      = 25
	maxFieldValue  = 1024
	maxFooter      = 2048
	maxEmbedTotal  = 6000
	maxFiles       = 10
	maxUpload      = 10 << 20
	maxNonce       = 25
	maxChoices     = 25
	maxChoiceText  = 100
)

// Check returns every way in which a response breaks Discord's limits, or nil.
// It reads the response's files, and rewinds those that can seek.
func Check(response *discordgo.InteractionResponse) error {
	raw, err := json.Marshal(response)
	if err != nil {
		return err
	}
	var sent callback
	if err := json.Unmarshal(raw, &sent); err != nil {
		return err
	}
	if sent.Data.Choices == nil {
		sent.Data.Choices = []Choice{} // discordgo's encoding drops an empty list
	}
	if response.Data != nil {
		if sent.Data.files, err = peekFiles(response.Data.Files); err != nil {
			return err
		}
	}
	return checkCallback(sent)
}

func peekFiles(files []*discordgo.File) (read []File, err error) {
	for _, file := range files {
		data, err := io.ReadAll(file.Reader)
		if seeker, ok := file.Reader.(io.Seeker); ok && err == nil {
			_, err = seeker.Seek(-int64(len(data)), io.SeekCurrent)
		}
		if err != nil {
			return nil, err
		}
		read = append(read, File{Name: file.Name, Data: data})
	}
	return read, nil
}

// A review collects the ways in which something breaks Discord's rules.
type review struct {
	broken []error
}

func (r *review) err() error { return errors.Join(r.broken...) }

func (r *review) require(ok bool, format string, args ...any) {
	if !ok {
		r.broken = append(r.broken, fmt.Errorf(format, args...))
	}
}

func (r *review) count(what string, n, least, most int) {
	r.require(least <= n && n <= most, "%s: %d, not %d to %d", what, n, least, most)
}

func (r *review) text(what, text string, least, most int) {
	r.count("length of "+what, length(text), least, most)
	r.require(least == 0 || text == "" || strings.TrimSpace(text) != "", "%s is blank", what)
}

func length(text string) (units int) {
	for _, r := range text {
		units += utf16.RuneLen(r)
	}
	return units
}

func checkCallback(sent callback) error {
	var r review
	switch sent.Type {
	case discordgo.InteractionResponseChannelMessageWithSource:
		return checkMessage(sent.Data, Message{})
	case discordgo.InteractionResponseUpdateMessage:
		return checkMessage(sent.Data, Message{Content: "whatever was there"})
	case discordgo.InteractionResponseDeferredChannelMessageWithSource, discordgo.InteractionResponseDeferredMessageUpdate:
	case discordgo.InteractionApplicationCommandAutocompleteResult:
		r.require(sent.Data.Choices != nil, "suggestions have no list of choices")
		r.choices(sent.Data.Choices)
	case discordgo.InteractionResponseModal:
		r.form(sent.Data)
	default:
		r.require(false, "unknown response type %d", sent.Type)
	}
	return r.err()
}

// checkMessage reviews a new message, or an edit of an earlier one.
func checkMessage(sent payload, earlier Message) error {
	var r review
	m := earlier.with(sent)
	r.require(strings.TrimSpace(m.Content) != "" || len(m.Embeds)+len(m.Controls)+len(m.Files) > 0, "the message is empty")
	r.require(sent.AllowedMentions != nil && sent.AllowedMentions.Parse != nil && len(sent.AllowedMentions.Parse) == 0,
		"allowed_mentions needs an explicit, empty parse list")
	r.text("the content", m.Content, 0, maxContent)
	r.text("the nonce", sent.Nonce, 0, maxNonce)
	r.embeds(m.Embeds, m.Files)
	r.rows(m.rows)
	r.count("files", len(m.Files), 0, maxFiles)
	for _, file := range sent.files {
		r.require(file.Name != "", "a file has no name")
		r.count("bytes in "+file.Name, len(file.Data), 1, maxUpload)
	}
	return r.err()
}

func (r *review) embeds(embeds []*discordgo.MessageEmbed, files []File) {
	r.count("embeds", len(embeds), 0, maxEmbeds)
	total := 0
	for _, embed := range embeds {
		if embed == nil {
			r.require(false, "an embed is null")
			continue
		}
		r.count("fields", len(embed.Fields), 0, maxFields)
		before := total
		for _, part := range embedTexts(embed) {
			r.text(part.what, part.text, part.least, part.most)
			total += length(part.text)
		}
		r.require(total > before || embed.Image != nil, "an embed is empty")
		if embed.Image != nil {
			r.image(embed.Image.URL, files)
		}
	}
	r.count("length of all embeds", total, 0, maxEmbedTotal)
}

func (r *review) image(url string, files []File) {
	name, attached := strings.CutPrefix(url, "attachment://")
	for _, file := range files {
		if file.Name == name {
			return
		}
	}
	r.require(!attached, "the image %s is not attached", name)
}

type embedText struct {
	what, text  string
	least, most int
}

// embedTexts lists an embed's texts in reading order, with their limits.
func embedTexts(embed *discordgo.MessageEmbed) (parts []embedText) {
	if embed.Author != nil {
		parts = append(parts, embedText{"an author", embed.Author.Name, 1, maxEmbedTitle})
	}
	parts = append(parts,
		embedText{"a title", embed.Title, 0, maxEmbedTitle},
		embedText{"a description", embed.Description, 0, maxDescription})
	for _, field := range embed.Fields {
		parts = append(parts,
			embedText{"a field's name", field.Name, 1, maxEmbedTitle},
			embedText{"a field's value", field.Value, 1, maxFieldValue})
	}
	if embed.Footer != nil {
		parts = append(parts, embedText{"a footer", embed.Footer.Text, 1, maxFooter})
	}
	return parts
}

func (r *review) choices(choices []Choice) {
	r.count("choices", len(choices), 0, maxChoices)
	for _, choice := range choices {
		r.text("a choice's name", choice.Name, 1, maxChoiceText)
		r.require(choice.Value != nil, "the choice %q has no value", choice.Name)
		if value, ok := choice.Value.(string); ok {
			r.text("a choice's value", value, 0, maxChoiceText)
		}
	}
}
