// Floor is the least that a discordgo bot can do: it stores nothing and answers
// every command with one fixed embed. The load benchmarks measure Clubfuel
// against it. It takes DISCORD_TOKEN and DISCORD_API_URL, which must be a fake's.
package main

import (
	"log"
	"net/http"
	"net/url"
	"os"
	"os/signal"
	"syscall"

	"github.com/bwmarrin/discordgo"
)

// idleConnections is as many as Clubfuel keeps, so that the floor is not slowed by redialling.
const idleConnections = 128

func main() {
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, os.Interrupt, syscall.SIGTERM)
	if err := connect(); err != nil {
		log.Fatal(err)
	}
	<-stop
}

func connect() error {
	api, err := url.ParseRequestURI(os.Getenv("DISCORD_API_URL"))
	if err != nil {
		return err
	}
	session, err := discordgo.New("Bot " + os.Getenv("DISCORD_TOKEN"))
	if err != nil {
		return err
	}
	session.Identify.Intents = discordgo.IntentsNone
	session.Client.Transport = redirect{api, &http.Transport{MaxIdleConnsPerHost: idleConnections}}
	session.AddHandler(answer)
	if err := session.Open(); err != nil {
		return err
	}
	add := &discordgo.ApplicationCommand{Name: "add", Description: "Add nothing"}
	for _, name := range []string{"food", "fat", "protein", "carbs"} {
		add.Options = append(add.Options,
			&discordgo.ApplicationCommandOption{Type: discordgo.ApplicationCommandOptionString, Name: name, Description: name})
	}
	_, err = session.ApplicationCommandBulkOverwrite(session.State.Application.ID, "", []*discordgo.ApplicationCommand{add})
	return err
}

func answer(session *discordgo.Session, event *discordgo.InteractionCreate) {
	err := session.InteractionRespond(event.Interaction, &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseChannelMessageWithSource,
		Data: &discordgo.InteractionResponseData{
			Flags:  discordgo.MessageFlagsEphemeral,
			Embeds: []*discordgo.MessageEmbed{{Title: "Added", Description: "320 (144) enchilada"}},
		},
	})
	if err != nil {
		log.Print("a reply failed")
	}
}

// redirect sends to another host what discordgo addresses to Discord.
type redirect struct {
	to   *url.URL
	next http.RoundTripper
}

func (r redirect) RoundTrip(request *http.Request) (*http.Response, error) {
	request = request.Clone(request.Context())
	request.URL.Scheme, request.URL.Host, request.Host = r.to.Scheme, r.to.Host, ""
	return r.next.RoundTrip(request)
}
