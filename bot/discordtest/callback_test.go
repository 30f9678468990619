package discordtest

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"
)

// tolerant counts the errors that would fail a test.
type tolerant struct {
	testing.TB
	errors atomic.Int32
}

func (t *tolerant) Errorf(string, ...any) { t.errors.Add(1) }

func TestCallbackRules(t *testing.T) {
	const (
		hello    = `{"type":4,"data":{"content":"hello","allowed_mentions":{"parse":[]}}}`
		update   = `{"type":7,"data":{"content":"hello","allowed_mentions":{"parse":[]}}}`
		openForm = `{"type":9,"data":{"custom_id":"f","title":"F","components":[{"type":1,"components":[{"type":4,"custom_id":"a","label":"A","style":1}]}]}}`
	)
	for name, test := range map[string]struct {
		kind       discordgo.InteractionType
		age        time.Duration
		bodies     []string
		wantStatus int
		wantErrors int32
	}{
		"in time":          {discordgo.InteractionApplicationCommand, 0, []string{hello}, 204, 0},
		"late":             {discordgo.InteractionApplicationCommand, 4 * time.Second, []string{hello}, 404, 0},
		"twice":            {discordgo.InteractionApplicationCommand, 0, []string{hello, hello}, 400, 1},
		"update a command": {discordgo.InteractionApplicationCommand, 0, []string{update}, 400, 1},
		"form":             {discordgo.InteractionApplicationCommand, 0, []string{openForm}, 204, 0},
		"form for a form":  {discordgo.InteractionModalSubmit, 0, []string{openForm}, 400, 1},
		"defer suggesting": {discordgo.InteractionApplicationCommandAutocomplete, 0, []string{`{"type":5}`}, 400, 1},
		"no choices":       {discordgo.InteractionApplicationCommandAutocomplete, 0, []string{`{"type":8,"data":{}}`}, 400, 1},
	} {
		t.Run(name, func(t *testing.T) {
			tb := &tolerant{TB: t}
			s := New(tb)
			i := s.Person("Ann").interaction(test.kind, object{}, nil)
			i.delivered, i.deliveries = time.Now().Add(-test.age), 1
			i.Send()
			var status int
			for _, body := range test.bodies {
				status = post(t, s.URL()+"/v9/interactions/"+i.ID+"/"+TokenPrefix+i.ID+"/callback", body)
			}
			if status != test.wantStatus || tb.errors.Load() != test.wantErrors {
				t.Errorf("HTTP %d and %d errors, want %d and %d", status, tb.errors.Load(), test.wantStatus, test.wantErrors)
			}
		})
	}
}

func post(t *testing.T, url, body string) (status int) {
	t.Helper()
	req, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	req.Header.Set("Content-Type", "application/json")
	req.Header.Set("User-Agent", "DiscordBot (test, 1)")
	response, err := http.DefaultClient.Do(req)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	return response.StatusCode
}
