package gateway

import (
	"bytes"
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"clubfuel/bot/discordtest"
)

// slowly answers once the placeholder has reached Discord.
func slowly(discord *discordtest.Server, answers map[string]*response) handleFunc {
	return func(ctx context.Context, i *discordgo.Interaction) *response {
		for discord.Requests(i.Token) == 0 && ctx.Err() == nil {
			time.Sleep(10 * time.Millisecond)
		}
		return answers[i.ID]
	}
}

func TestSlowRepliesComeOutRight(t *testing.T) {
	t.Parallel()
	r := newRig(t, discordtest.New(t), "")
	answers := map[string]*response{}
	ready := make(chan struct{})
	r.run(func(ctx context.Context, i *discordgo.Interaction) *response {
		<-ready
		return slowly(r.discord, answers)(ctx, i)
	}).discord.WaitReady()

	ann := r.discord.Person("Ann")
	if _, err := r.Post(t.Context(), ann.ChannelID, "1", reply(newReply, shared, "board").Data); err != nil {
		t.Fatal(err)
	}
	board := r.discord.Messages(ann.ChannelID)[0]
	lateForm := &response{Type: discordgo.InteractionResponseModal}
	tests := []struct {
		interaction      *discordtest.Interaction
		answer           *response
		text             string
		private, updated bool
	}{
		{ann.Command("/say"), reply(newReply, private, "a"), "a", true, false},
		{ann.Command("/say"), reply(newReply, shared, "b"), "b", false, false},
		{ann.Component(board, "x"), reply(newReply, private, "c"), "c", true, false},
		{ann.Component(discordtest.Message{}, "x"), reply(newReply, shared, "d"), "d", false, false},
		{ann.Component(discordtest.Message{}, "x"), reply(update, private, "e"), "e", true, true},
		{ann.Submission(&discordtest.Form{CustomID: "x"}, nil), reply(newReply, private, "f"), "f", true, false},
		{ann.Component(board, "x"), lateForm, "busy", true, false},
	}
	for _, test := range tests {
		answers[test.interaction.ID] = test.answer
		test.interaction.Send()
	}
	close(ready)
	for _, test := range tests {
		got := test.interaction.Reply()
		if got.Text() != test.text || got.Private != test.private || got.Updated != test.updated || !got.Deferred {
			t.Errorf("reply %q: %+v", test.text, got)
		}
	}
	if public := r.discord.Messages(ann.ChannelID); len(public) != 3 || public[0].Text() != "board" {
		t.Errorf("the channel shows %+v, want the untouched board and two shared replies", public)
	}
}

func TestFilesSurviveRetries(t *testing.T) {
	t.Parallel()
	for size, route := range map[int]string{100: "/callback", largeUpload + 1: "@original"} {
		content := bytes.Repeat([]byte("x"), size)
		r := serve(t, func(context.Context, *discordgo.Interaction) *response {
			answer := reply(newReply, private, "here")
			answer.Data.Files = []*discordgo.File{{Name: "diary.csv", Reader: bytes.NewReader(content)}}
			return answer
		})
		r.discord.Inject(discordtest.Fault{Match: route, Times: 1, Status: http.StatusBadGateway})
		r.discord.Inject(discordtest.Fault{Match: route, Times: 1, HangUp: true})
		got := r.discord.Person("Ann").Run("/say")
		if len(got.Files) != 1 || !bytes.Equal(got.Files[0].Data, content) || r.discord.Requests(route) != 3 {
			t.Errorf("a file of %d bytes did not arrive whole at the third %s", size, route)
		}
	}
}

func TestRetriesAreBounded(t *testing.T) {
	t.Parallel()
	r := serve(t, hello)
	r.discord.Inject(discordtest.Fault{Match: "/callback", HangUp: true})
	r.discord.Person("Ann").Command("/say").Send()
	r.waitForLog("not delivered")
	if got := r.discord.Requests("/callback"); got != maxAttempts {
		t.Errorf("%d attempts, want %d", got, maxAttempts)
	}
}

func TestPanicIsAnswered(t *testing.T) {
	r := serve(t, func(context.Context, *discordgo.Interaction) *response { panic("enchilada") })
	ann := r.discord.Person("Ann")
	if got := ann.Run("/say"); got.Text() != panicNote || !got.Private {
		t.Errorf("the reply is %+v", got)
	}
	if got := ann.Suggest("/say text:ench"); got == nil || len(got) > 0 {
		t.Errorf("the suggestions are %#v, want an empty list", got)
	}
	r.waitForLog("respond_test.go")
}

func TestUndecodableEventsAreAnswered(t *testing.T) {
	r := serve(t, func(_ context.Context, i *discordgo.Interaction) *response {
		if i.Data == nil {
			return reply(newReply, private, "no data")
		}
		return reply(newReply, i.Message.Flags, i.MessageComponentData().CustomID+" by "+i.Member.User.GlobalName)
	})
	ann := r.discord.Person("Ann")

	press := ann.Component(discordtest.Message{}, "undo")
	press.Event["message"].(map[string]any)["components"] = []map[string]int{{"type": 99}}
	if got := press.Send().Reply(); got.Text() != "undo by Ann" || !got.Private {
		t.Errorf("with an unknown component, the reply is %+v", got)
	}
	for _, field := range []string{"data", "member"} {
		command := ann.Command("/say")
		command.Event[field] = "enchilada"
		wantText(t, command.Send().Reply(), "no data")
	}
}

func TestDownloadsAnAttachment(t *testing.T) {
	r := newRig(t, discordtest.New(t), "")
	r.run(func(ctx context.Context, i *discordgo.Interaction) *response {
		data := i.ApplicationCommandData()
		content, err := r.Download(ctx, data.Resolved.Attachments[data.Options[0].Value.(string)].URL, 4)
		if err != nil {
			content = []byte(err.Error())
		}
		return reply(newReply, private, string(content))
	}).discord.WaitReady()
	line := "/say file:" + r.discord.Upload("my diary.csv", []byte("date,food"))
	ann := r.discord.Person("Ann")
	wantText(t, ann.Run(line), "date,")

	r.discord.Inject(discordtest.Fault{Match: "/attachments", HangUp: true})
	if got := ann.Run(line).Text(); !strings.HasPrefix(got, "reaching Discord") || strings.Contains(got, discordtest.Signature) {
		t.Errorf("the error is %q, want one without the address", got)
	}
}
