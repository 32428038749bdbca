package main

import (
	"bufio"
	"io"
	"net"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func writeSmallSite(t *testing.T, dir string) string {
	t.Helper()
	require.NoError(t, os.CopyFS(dir, fstest.MapFS{
		"index.html":      {Data: []byte("home")},
		"zh/index.html":   {Data: []byte("首页")},
		"assets/main.css": {Data: []byte("p {}")},
		"404.html":        {Data: []byte(`<base href="./">`)},
	}))
	return dir
}

func TestServeFindsTheCheckoutsSite(t *testing.T) {
	t.Chdir(t.TempDir())
	writeSmallSite(t, "dist/site")
	printed, stdout := io.Pipe()
	go func() { // serves until the tests end
		serve([]string{"--addr", "127.0.0.1:0"}, stdout, stdout)
	}()
	line, err := bufio.NewReader(printed).ReadString('\n')
	require.NoError(t, err)
	address := regexp.MustCompile(`http://127\.0\.0\.1:\d+/`).FindString(line)
	require.NotEmpty(t, address, line)

	const notFound = `404 Not Found <base href="/">`
	for path, want := range map[string]string{
		"": "200 OK home", "zh": "200 OK 首页", "assets/main.css": "200 OK p {}",
		"assets/": notFound, "no/such/page/": notFound,
	} {
		response, err := http.Get(address + path)
		require.NoError(t, err)
		body, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		require.NoError(t, response.Body.Close())
		assert.Equal(t, want, response.Status+" "+string(body), path)
	}
}

func TestServeExplainsItself(t *testing.T) {
	site := writeSmallSite(t, t.TempDir())
	t.Chdir(t.TempDir())
	busy, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer busy.Close()

	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"--help"}, 0, "Usage: heaplab serve"},
		{[]string{site, "--addr", busy.Addr().String()}, 1, busy.Addr().String() + " is already in use"},
		{nil, 1, `run "make site"`},
		{[]string{"nowhere"}, 1, "nowhere is not a site"},
		{[]string{"--addr", "8080"}, 2, "wants HOST:PORT"},
		{[]string{"--port", "8080"}, 2, "-port"},
		{[]string{"a", "b"}, 2, "only one folder"},
	} {
		var output strings.Builder
		assert.Equal(t, c.status, serve(c.args, &output, &output), c.args)
		assert.Contains(t, output.String(), c.says)
	}
}
