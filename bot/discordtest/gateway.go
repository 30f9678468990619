package discordtest

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/gorilla/websocket"
)

// Discord's gateway opcodes.
const (
	opDispatch  = 0
	opHeartbeat = 1
	opIdentify  = 2
	opResume    = 6
	opHello     = 10

	OpReconnect      = 7
	OpInvalidSession = 9
	OpHeartbeatAck   = 11
)

const (
	closeBadToken        = 4004
	closeBadSequence     = 4007
	closeSessionTimedOut = 4009

	dailyStarts = 1000
	resumePath  = "/socket/resume"
	outboxSize  = 1 << 14 // packets that may wait for a bot to read them
)

// gateway is the state of the WebSocket side, under the server's lock.
type gateway struct {
	open    map[*connection]bool
	live    *connection // the one that gets events, or nil
	session *session    // the one that can be resumed, or nil
	spoiler Spoiler
	stats   Stats
}

type session struct {
	id       string
	sequence int
	sent     []event // for replay
}

type event struct {
	sequence    int
	packet      []byte
	interaction *Interaction // or nil
}

// A connection's packets go through its outbox, so that nothing that holds
// the server's lock waits for the bot.
type connection struct {
	socket *websocket.Conn
	outbox chan frame
	muted  bool
}

type frame struct {
	kind int
	data []byte
}

func (c *connection) send(op int, data any) {
	packet, _ := json.Marshal(object{"op": op, "d": data, "s": nil, "t": nil}) // always encodable
	c.outbox <- frame{websocket.TextMessage, packet}
}

func (s *Server) socketURL(path string) string {
	return "ws" + strings.TrimPrefix(s.http.URL, "http") + path
}

func (s *Server) gatewayAddress(*request) (any, error) {
	return object{"url": s.socketURL("/socket"), "shards": 1, "session_start_limit": object{
		"total": dailyStarts, "remaining": s.settings.StartsLeft,
		"reset_after": s.settings.StartsRenew.Milliseconds(), "max_concurrency": 1,
	}}, nil
}

func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	socket, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	c := &connection{socket: socket, outbox: make(chan frame, outboxSize)}
	go func() {
		for next := range c.outbox {
			_ = socket.WriteMessage(next.kind, next.data) // the reader notices a dead socket
		}
	}()
	spoiler := s.welcome(c, r.URL.Path)
	defer s.forget(c)
	for {
		var packet clientPacket
		if socket.ReadJSON(&packet) != nil {
			return
		}
		s.receive(c, packet, spoiler)
	}
}

func (s *Server) welcome(c *connection, path string) Spoiler {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.open[c] = true
	s.gateway.stats.Connections++
	if strings.HasPrefix(path, resumePath) {
		s.gateway.stats.AtResumeURL++
	}
	c.socket.SetCloseHandler(func(code int, _ string) error {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.gateway.live == c && (code == websocket.CloseNormalClosure || code == websocket.CloseGoingAway) {
			s.gateway.session = nil
		}
		return nil
	})
	spoiler := s.gateway.nextSpoiler()
	if !spoiler.NoHello {
		c.send(opHello, object{"heartbeat_interval": s.settings.Heartbeat.Milliseconds()})
	}
	return spoiler
}

func (s *Server) forget(c *connection) {
	c.socket.Close()
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.gateway.open, c)
	if s.gateway.live == c {
		s.gateway.live = nil
	}
	close(c.outbox)
}

type clientPacket struct {
	Op   int             `json:"op"`
	Data json.RawMessage `json:"d"`
}

// A login is the content of an identify or a resume.
type login struct {
	Token     string `json:"token"`
	Intents   int    `json:"intents"`
	SessionID string `json:"session_id"`
	Sequence  int    `json:"seq"`
}

func (s *Server) receive(c *connection, packet clientPacket, spoiler Spoiler) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if packet.Op == opHeartbeat {
		if !c.muted {
			c.send(OpHeartbeatAck, nil)
		}
		return
	}
	var from login
	if err := json.Unmarshal(packet.Data, &from); err != nil || (packet.Op != opIdentify && packet.Op != opResume) {
		s.tb.Errorf("Discord refuses a gateway packet with op %d: %v", packet.Op, err)
		return
	}
	if packet.Op == opIdentify {
		s.gateway.stats.Identifies++
	}
	switch {
	case strings.TrimPrefix(from.Token, "Bot ") != Token:
		s.gateway.closeWith(c, closeBadToken)
	case spoiler != Spoiler{}:
		s.gateway.spoil(c, spoiler)
	case packet.Op == opIdentify:
		s.identify(c, from)
	default:
		s.resume(c, from)
	}
}

func (s *Server) identify(c *connection, from login) {
	if from.Intents != 0 {
		s.tb.Errorf("the bot asks for intents %d, though interactions need none", from.Intents)
	}
	s.gateway.live, s.gateway.session = c, &session{id: s.NewID()}
	var guilds []object
	for _, id := range slices.Sorted(maps.Keys(s.guilds)) {
		guilds = append(guilds, object{"id": id, "unavailable": true})
	}
	ready, _ := json.Marshal(object{ // always encodable
		"v": 9, "user": botUser(), "application": object{"id": AppID}, "guilds": guilds,
		"session_id": s.gateway.session.id, "resume_gateway_url": s.socketURL(resumePath),
	})
	s.dispatch("READY", ready, nil)
}

func (s *Server) resume(c *connection, from login) {
	old := s.gateway.session
	switch {
	case old == nil || old.id != from.SessionID:
		c.send(OpInvalidSession, false)
	case from.Sequence > old.sequence:
		s.gateway.closeWith(c, closeBadSequence)
	default:
		s.gateway.live = c
		s.gateway.stats.Resumes++
		for _, missed := range old.sent {
			if missed.sequence > from.Sequence {
				s.gateway.deliver(missed)
			}
		}
		s.dispatch("RESUMED", []byte("null"), nil)
	}
}
