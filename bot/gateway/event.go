package gateway

import (
	"cmp"
	"encoding/json"

	"github.com/bwmarrin/discordgo"
)

const (
	eventReady       = "READY"
	eventResumed     = "RESUMED"
	eventInteraction = "INTERACTION_CREATE"
)

// An identity is what READY says about the bot and its new session.
type identity struct {
	appID, botID string
	guildIDs     []string
	resumeURL    string
}

type idOnly struct {
	ID string `json:"id"`
}

// decodeReady reads the event itself, because discordgo's type has no address for resuming.
func decodeReady(raw json.RawMessage) identity {
	var ready struct {
		Application idOnly   `json:"application"`
		User        idOnly   `json:"user"`
		Guilds      []idOnly `json:"guilds"`
		ResumeURL   string   `json:"resume_gateway_url"`
	}
	_ = json.Unmarshal(raw, &ready) // a field of the wrong type leaves the others good
	self := identity{appID: cmp.Or(ready.Application.ID, ready.User.ID), botID: ready.User.ID, resumeURL: ready.ResumeURL}
	for _, guild := range ready.Guilds {
		self.guildIDs = append(self.guildIDs, guild.ID)
	}
	return self
}

// decodeInteraction returns nil if the event cannot be answered at all.
func decodeInteraction(event *discordgo.Event) *discordgo.Interaction {
	if created, ok := event.Struct.(*discordgo.InteractionCreate); ok && isAnswerable(created.Interaction) {
		return created.Interaction
	}
	if salvaged := salvage(event.RawData); isAnswerable(salvaged) {
		return salvaged
	}
	return nil
}

func isAnswerable(i *discordgo.Interaction) bool {
	return i != nil && i.ID != "" && i.Token != ""
}

// salvage decodes what discordgo gave up on. Most often the message holds a
// component newer than discordgo, and all the rest is good. Failing that, it
// keeps just enough to answer, with no Data for a handler to act on.
func salvage(raw json.RawMessage) *discordgo.Interaction {
	var whole discordgo.Interaction
	if json.Unmarshal(withBareMessage(raw), &whole) == nil {
		return &whole
	}
	var bare struct {
		ID      string                    `json:"id"`
		AppID   string                    `json:"application_id"`
		Type    discordgo.InteractionType `json:"type"`
		Token   string                    `json:"token"`
		GuildID string                    `json:"guild_id"`
	}
	_ = json.Unmarshal(raw, &bare) // the caller checks what came of it
	return &discordgo.Interaction{ID: bare.ID, AppID: bare.AppID, Type: bare.Type, Token: bare.Token, GuildID: bare.GuildID}
}

// withBareMessage cuts an interaction's message down to where it is and who
// can see it. It returns nil if there is no such message.
func withBareMessage(raw json.RawMessage) json.RawMessage {
	var fields map[string]json.RawMessage
	var source struct {
		ID        string                 `json:"id"`
		ChannelID string                 `json:"channel_id"`
		Flags     discordgo.MessageFlags `json:"flags"`
	}
	if json.Unmarshal(raw, &fields) != nil || json.Unmarshal(fields["message"], &source) != nil {
		return nil
	}
	fields["message"], _ = json.Marshal(source) // neither can fail: both were just decoded
	raw, _ = json.Marshal(fields)
	return raw
}
