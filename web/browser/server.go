//go:build !js

package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"
)

// Policy is the Content Security Policy that a Server sends. The site must work under it.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; worker-src 'self'; manifest-src 'self'; frame-src 'self'; base-uri 'self'; form-action 'none'"

// SiteDir returns the folder that HEAPLAB_SITE names, or else dist/site in the
// checkout around the working directory.
func SiteDir() (string, error) {
	dir := os.Getenv("HEAPLAB_SITE")
	if dir == "" {
		dir = filepath.Join(checkout(), "dist", "site")
	}
	if _, err := os.Stat(filepath.Join(dir, "index.html")); err != nil {
		return "", fmt.Errorf(`no site in %s: run "make site", or set HEAPLAB_SITE`, dir)
	}
	return dir, nil
}

func checkout() string {
	dir, _ := os.Getwd()
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	return "."
}

// Interceptor answers a request in a Server's place. It may call files to get the usual answer.
type Interceptor func(w http.ResponseWriter, r *http.Request, files http.Handler)

// Server is a plain file server on a loopback port of its own, and so an origin of its own.
type Server struct {
	// URL is the site's root, and ends in a slash.
	URL    string
	origin string
	server *httptest.Server
	files  http.Handler

	mu          sync.Mutex
	interceptor Interceptor
	link        *link
}

// Serve serves dir under prefix, which begins and ends with a slash.
func Serve(dir, prefix string) *Server {
	s := &Server{files: http.StripPrefix(strings.TrimSuffix(prefix, "/"), http.FileServer(http.Dir(dir)))}
	s.server = httptest.NewServer(http.HandlerFunc(s.answer))
	s.origin = s.server.URL + "/"
	s.URL = s.server.URL + (&url.URL{Path: prefix}).EscapedPath()
	return s
}

// Intercept sends every request to f, or none if f is nil.
func (s *Server) Intercept(f Interceptor) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.interceptor = f
}

// Throttle delays each response, and makes all of them share one slow link.
// Unlike the browser's own throttling, it also holds for the service worker.
func (s *Server) Throttle(bitsPerSecond int, latency time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.link = &link{bitsPerSecond: bitsPerSecond, latency: latency}
}

// Close stops the server, and cuts any download in progress.
func (s *Server) Close() {
	s.server.CloseClientConnections()
	s.server.Close()
}

func (s *Server) answer(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	interceptor, slow := s.interceptor, s.link
	s.mu.Unlock()

	w.Header().Set("Content-Security-Policy", Policy)
	if slow != nil {
		time.Sleep(slow.latency)
		w = slowWriter{w, slow}
	}
	if interceptor != nil {
		interceptor(w, r, s.files)
	} else {
		s.files.ServeHTTP(w, r)
	}
}

// link is a connection of limited speed.
type link struct {
	bitsPerSecond int
	latency       time.Duration

	mu        sync.Mutex
	busyUntil time.Time
}

// carry waits for as long as the bytes take, after those already on their way.
func (l *link) carry(bytes int) {
	// A writer that overslept a little has not left the link idle.
	const slack = 5 * time.Millisecond
	l.mu.Lock()
	if time.Since(l.busyUntil) > slack {
		l.busyUntil = time.Now()
	}
	l.busyUntil = l.busyUntil.Add(time.Duration(bytes) * 8 * time.Second / time.Duration(l.bitsPerSecond))
	arrival := l.busyUntil
	l.mu.Unlock()
	time.Sleep(time.Until(arrival))
}

type slowWriter struct {
	http.ResponseWriter
	link *link
}

func (w slowWriter) Write(data []byte) (int, error) {
	w.link.carry(len(data))
	n, err := w.ResponseWriter.Write(data)
	if err != nil {
		return n, err
	}
	return n, http.NewResponseController(w.ResponseWriter).Flush()
}
