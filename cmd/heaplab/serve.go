package main

import (
	"bytes"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
	"syscall"
	"time"
)

const defaultAddress = "127.0.0.1:8417"

const serveHelp = `Usage: heaplab serve [--addr HOST:PORT] [DIR]

Serves the lab to your browser until you press Ctrl+C.

  DIR               the site to serve. The default is the folder "site" beside
                    this command, or dist/site in a checkout.
  --addr HOST:PORT  where to listen. The default, ` + defaultAddress + `, can be reached
                    from this computer only. Port 0 picks any free port.

Examples:
  heaplab serve
  heaplab serve --addr 0.0.0.0:8000    share the lab with a classroom
`

// serve runs "heaplab serve", and returns an exit status if it has to stop.
func serve(args []string, stdout, stderr io.Writer) int {
	address, dir, err := parseServeArgs(args)
	if errors.Is(err, flag.ErrHelp) {
		fmt.Fprint(stdout, serveHelp)
		return 0
	}
	if err != nil {
		fmt.Fprintf(stderr, "heaplab serve: %v\nRun \"heaplab serve --help\" for usage.\n", err)
		return 2
	}
	fmt.Fprintln(stderr, "heaplab serve:", serveSite(address, dir, stdout))
	return 1
}

func parseServeArgs(args []string) (address, dir string, err error) {
	options := flag.NewFlagSet("serve", flag.ContinueOnError)
	options.StringVar(&address, "addr", defaultAddress, "")
	if dir, err = parseAroundFolder(options, args); err != nil {
		return "", "", err
	}
	if _, _, err := net.SplitHostPort(address); err != nil {
		return "", "", fmt.Errorf("--addr wants HOST:PORT, such as %s, but got %q", defaultAddress, address)
	}
	return address, dir, nil
}

// parseAroundFolder accepts options on either side of a folder's name, and returns the name, if there is one.
func parseAroundFolder(options *flag.FlagSet, args []string) (dir string, err error) {
	options.SetOutput(io.Discard)
	if err = options.Parse(args); err == nil && options.NArg() > 0 {
		dir = options.Arg(0)
		err = options.Parse(options.Args()[1:])
	}
	if err == nil && options.NArg() > 0 {
		err = fmt.Errorf("only one folder can be named, but got %q and %q", dir, options.Arg(0))
	}
	return dir, err
}

func serveSite(address, dir string, stdout io.Writer) error {
	dir, err := findSite(dir)
	if err != nil {
		return err
	}
	listener, err := net.Listen("tcp", address)
	if errors.Is(err, syscall.EADDRINUSE) {
		return fmt.Errorf("%s is already in use; stop what uses it, or pick a free port with --addr 127.0.0.1:0", address)
	}
	if err != nil {
		return err
	}
	bound := *listener.Addr().(*net.TCPAddr)
	if bound.IP.IsUnspecified() {
		fmt.Fprintf(stdout, "Other computers can reach this one on port %d.\n", bound.Port)
		bound.IP = net.IPv4(127, 0, 0, 1)
	}
	fmt.Fprintf(stdout, "HeapLab is at http://%s/ (Ctrl+C stops it)\n", &bound)
	server := http.Server{Handler: siteHandler(os.DirFS(dir)), ReadHeaderTimeout: time.Minute}
	return server.Serve(listener)
}

// findSite checks the folder that the user named, if they named one.
func findSite(dir string) (string, error) {
	if dir == "" {
		return packagedSite()
	}
	if !exists(os.DirFS(dir), "index.html") {
		return "", fmt.Errorf("%s is not a site: there is no %s", dir, filepath.Join(dir, "index.html"))
	}
	return dir, nil
}

// packagedSite finds the site that came with this command.
func packagedSite() (string, error) {
	command, err := os.Executable()
	if err == nil {
		command, err = filepath.EvalSymlinks(command)
	}
	if err != nil {
		return "", err
	}
	home := filepath.Dir(command)
	places := []string{filepath.Join(home, "site"), filepath.Join(home, "..", "dist", "site"), filepath.Join("dist", "site")}
	for _, place := range places {
		if exists(os.DirFS(place), "index.html") {
			return place, nil
		}
	}
	return "", fmt.Errorf(`no site in %s; keep the command beside its folder "site", or run "make site" in a checkout`, strings.Join(places, " or "))
}

// siteHandler serves files, and the site's own 404 page in place of listings.
func siteHandler(site fs.FS) http.Handler {
	files := http.FileServerFS(site)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The site may be rebuilt while it is served.
		w.Header().Set("Cache-Control", "no-cache")
		name := strings.TrimPrefix(path.Clean("/"+r.URL.Path), "/")
		if exists(site, name) || exists(site, path.Join(name, "index.html")) {
			files.ServeHTTP(w, r)
			return
		}
		page, err := fs.ReadFile(site, "404.html")
		if err != nil {
			http.NotFound(w, r)
			return
		}
		w.WriteHeader(http.StatusNotFound)
		// The page is shown at any depth, and its links start from its base.
		_, _ = w.Write(bytes.Replace(page, []byte(`<base href="./">`), []byte(`<base href="/">`), 1))
	})
}

// exists reports whether name is a file, as opposed to a folder or nothing.
func exists(site fs.FS, name string) bool {
	info, err := fs.Stat(site, name)
	return err == nil && !info.IsDir()
}
