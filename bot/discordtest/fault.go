package discordtest

import (
	"bytes"
	"io"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
)

// A Fault spoils the HTTP requests that match it.
type Fault struct {
	// Match is a part of "METHOD /path", such as "POST /channels" or
	// "/callback". The path has no /api/v9. Empty matches every request.
	Match string
	Times int // how many requests to spoil; zero means all

	Stall        time.Duration // the wait before anything else happens
	HangUp       bool          // close the connection without an answer
	Status, Code int           // the refusal; with no Status the request is then served
	RetryAfter   time.Duration
}

// Inject adds a fault, and returns a function that lifts it.
func (s *Server) Inject(fault Fault) (lift func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.faults = append(s.faults, &fault)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.lift(&fault)
	}
}

func (s *Server) lift(fault *Fault) {
	s.faults = slices.DeleteFunc(s.faults, func(other *Fault) bool { return other == fault })
}

// Requests counts the HTTP requests so far, spoiled ones too, that match as a
// Fault's Match does.
func (s *Server) Requests(match string) (n int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, line := range s.requests {
		if strings.Contains(line, match) {
			n++
		}
	}
	return n
}

func (s *Server) withFaults(next http.Handler) http.Handler {
	if s.lean {
		return next
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fault := s.record(r.Method + " " + strings.TrimPrefix(r.URL.Path, apiPrefix))
		if fault.HangUp || !s.stall(r, fault.Stall) {
			panic(http.ErrAbortHandler)
		}
		if fault.Status == 0 {
			next.ServeHTTP(w, r)
			return
		}
		answer := object{"code": fault.Code, "message": http.StatusText(fault.Status)}
		if fault.RetryAfter > 0 {
			answer["retry_after"] = fault.RetryAfter.Seconds()
			w.Header().Set("Retry-After", strconv.Itoa(int(fault.RetryAfter.Seconds())+1))
		}
		writeJSON(w, fault.Status, answer)
	})
}

// record notes a request and returns the fault that it meets, or a zero one.
func (s *Server) record(line string) Fault {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, line)
	for _, fault := range s.faults {
		if strings.Contains(line, fault.Match) {
			if fault.Times--; fault.Times == 0 {
				s.lift(fault)
			}
			return *fault
		}
	}
	return Fault{}
}

// stall reports whether the bot and the server are still there after the wait.
func (s *Server) stall(r *http.Request, wait time.Duration) bool {
	if wait == 0 {
		return true
	}
	// net/http notices a client's leaving only once the body is read.
	body, err := io.ReadAll(r.Body)
	r.Body = io.NopCloser(bytes.NewReader(body))
	select {
	case <-time.After(wait):
		return err == nil
	case <-r.Context().Done():
	case <-s.closing:
	}
	return false
}
