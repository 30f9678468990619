package discordtest

import (
	"fmt"
	"time"

	"github.com/gorilla/websocket"
)

// Stats counts what has happened on the gateway.
type Stats struct {
	Connections int
	AtResumeURL int // connections to the address that READY gave
	Open        int // connections that are open now
	Identifies  int // accepted or not
	Resumes     int // accepted
}

// A Spoiler spoils the handshake of new connections. With only Times set, the
// server says hello and then nothing.
type Spoiler struct {
	Times     int  // how many connections to spoil
	NoHello   bool // say nothing at all
	Op        int  // answer an identify or resume with this
	CloseCode int  // and then close with this
}

// Stats returns the counts so far.
func (s *Server) Stats() Stats {
	s.mu.Lock()
	defer s.mu.Unlock()
	stats := s.gateway.stats
	stats.Open = len(s.gateway.open)
	return stats
}

// Spoil replaces the plan for new connections. A zero Spoiler lets them be.
func (s *Server) Spoil(spoiler Spoiler) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.spoiler = spoiler
}

// Drop cuts every connection without a word. The session can be resumed, and
// keeps what is sent in the meantime.
func (s *Server) Drop() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.gateway.live = nil
	for c := range s.gateway.open {
		c.socket.Close()
	}
}

// CloseWith closes the bot's connection with one of Discord's codes.
func (s *Server) CloseWith(code int) {
	s.tb.Helper()
	s.onLive(func(c *connection) { s.gateway.closeWith(c, code) })
}

// SendOp sends OpReconnect or OpInvalidSession, and no events after it.
func (s *Server) SendOp(op int) {
	s.tb.Helper()
	s.onLive(func(c *connection) { s.gateway.spoil(c, Spoiler{Op: op}) })
}

// SendRaw sends the bot any text as a packet.
func (s *Server) SendRaw(packet string) {
	s.tb.Helper()
	s.onLive(func(c *connection) { c.outbox <- frame{websocket.TextMessage, []byte(packet)} })
}

// Mute leaves the bot's connection open, but sends nothing more on it.
func (s *Server) Mute() {
	s.tb.Helper()
	s.onLive(func(c *connection) { c.muted = true })
}

func (s *Server) onLive(act func(*connection)) {
	s.tb.Helper()
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.gateway.live == nil {
		s.tb.Fatal("the bot is not connected")
	}
	act(s.gateway.live)
}

func (g *gateway) nextSpoiler() (next Spoiler) {
	if g.spoiler.Times > 0 {
		next = g.spoiler
		g.spoiler.Times--
	}
	return next
}

func (g *gateway) spoil(c *connection, spoiler Spoiler) {
	g.leave(c)
	switch spoiler.Op {
	case OpInvalidSession:
		g.session = nil
		c.send(spoiler.Op, false)
	case OpReconnect, OpHeartbeatAck:
		c.send(spoiler.Op, nil)
	}
	if spoiler.CloseCode != 0 {
		g.closeWith(c, spoiler.CloseCode)
	}
}

func (g *gateway) closeWith(c *connection, code int) {
	g.leave(c)
	if code == closeBadSequence || code == closeSessionTimedOut {
		g.session = nil
	}
	c.outbox <- frame{websocket.CloseMessage, websocket.FormatCloseMessage(code, "")}
}

func (g *gateway) leave(c *connection) {
	if g.live == c {
		g.live = nil
	}
}

// dispatch adds an event to the session. With no session, as on Discord, it is lost.
func (s *Server) dispatch(name string, data []byte, interaction *Interaction) {
	current := s.gateway.session
	if current == nil {
		return
	}
	current.sequence++
	packet := fmt.Appendf(nil, `{"t":%q,"s":%d,"op":%d,"d":%s}`, name, current.sequence, opDispatch, data)
	next := event{sequence: current.sequence, packet: packet, interaction: interaction}
	if interaction != nil && !s.lean {
		current.sent = append(current.sent, next)
	}
	s.gateway.deliver(next)
}

func (g *gateway) deliver(e event) {
	if g.live == nil || g.live.muted {
		return
	}
	if e.interaction != nil {
		e.interaction.deliveries++
		e.interaction.delivered = time.Now()
	}
	g.live.outbox <- frame{websocket.TextMessage, e.packet}
}
