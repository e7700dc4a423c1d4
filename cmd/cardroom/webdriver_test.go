//go:build unix

package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

const driverPatience = 90 * time.Second

// An order is a WebDriver command: its name in Marionette, which is how Firefox
// takes it without geckodriver, and its path over HTTP.
type order struct{ name, method, path string }

var (
	orderSession    = order{"NewSession", http.MethodPost, ""}
	orderWindow     = order{"NewWindow", http.MethodPost, "/window/new"}
	orderSwitch     = order{"SwitchToWindow", http.MethodPost, "/window"}
	orderResize     = order{"SetWindowRect", http.MethodPost, "/window/rect"}
	orderNavigate   = order{"Navigate", http.MethodPost, "/url"}
	orderScript     = order{"ExecuteScript", http.MethodPost, "/execute/sync"}
	orderActions    = order{"PerformActions", http.MethodPost, "/actions"}
	orderScreenshot = order{"TakeScreenshot", http.MethodGet, "/screenshot"}
)

// A driver sends an order with its parameters in JSON, and returns the value that is answered.
type driver func(o order, parameters string) (json.RawMessage, error)

type driverSession struct {
	SessionID    string
	Capabilities struct{ BrowserName, BrowserVersion string }
}

func drive[T any](t *testing.T, d driver, o order, parameters string) (value T) {
	t.Helper()
	answer, err := d(o, parameters)
	check(t, err)
	if len(answer) > 0 {
		check(t, json.Unmarshal(answer, &value))
	}
	return value
}

// launch starts a program with a home of its own, and ends it and its children with the test.
func launch(t *testing.T, program string, args ...string) {
	t.Helper()
	cmd := exec.Command(program, args...)
	cmd.Env = append(os.Environ(), "HOME="+t.TempDir())
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	check(t, cmd.Start())
	t.Cleanup(func() {
		_ = syscall.Kill(-cmd.Process.Pid, syscall.SIGTERM) // it may be dead already
		_ = cmd.Wait()
	})
}

func vacantPort(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	_, port, err := net.SplitHostPort(listener.Addr().String())
	check(t, err)
	check(t, listener.Close())
	return port
}

func awaitPort(t *testing.T, port string) net.Conn {
	t.Helper()
	for deadline := time.Now().Add(driverPatience); ; time.Sleep(100 * time.Millisecond) {
		conn, err := net.Dial("tcp", "127.0.0.1:"+port)
		if err == nil {
			t.Cleanup(func() { _ = conn.Close() })
			return conn
		}
		if time.Now().After(deadline) {
			t.Fatal(err)
		}
	}
}

func startFirefox(t *testing.T) driver {
	t.Helper()
	profile, port := t.TempDir(), vacantPort(t)
	check(t, os.WriteFile(filepath.Join(profile, "user.js"), []byte(`user_pref("marionette.port", `+port+");\n"), 0o644))
	launch(t, "firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", profile)
	conn := awaitPort(t, port)
	in := bufio.NewReader(conn)
	_, err := readPacket(in) // its greeting
	check(t, err)

	d := func(o order, parameters string) (json.RawMessage, error) {
		if err := conn.SetDeadline(time.Now().Add(driverPatience)); err != nil {
			return nil, err
		}
		request := fmt.Sprintf(`[0, 1, "WebDriver:%s", %s]`, o.name, parameters)
		if _, err := fmt.Fprintf(conn, "%d:%s", len(request), request); err != nil {
			return nil, err
		}
		return readMarionette(in)
	}
	t.Log(drive[driverSession](t, d, orderSession, "{}").Capabilities)
	return d
}

func readPacket(in *bufio.Reader) ([]byte, error) {
	var length int
	if _, err := fmt.Fscanf(in, "%d:", &length); err != nil {
		return nil, err
	}
	packet := make([]byte, length)
	_, err := io.ReadFull(in, packet)
	return packet, err
}

// readMarionette reads [type, id, error, result]. A result that is an object is sent bare, and any other as its "value".
func readMarionette(in *bufio.Reader) (json.RawMessage, error) {
	packet, err := readPacket(in)
	if err != nil {
		return nil, err
	}
	var reply [4]json.RawMessage
	if err := json.Unmarshal(packet, &reply); err != nil {
		return nil, err
	}
	if string(reply[2]) != "null" {
		return nil, fmt.Errorf("firefox: %s", reply[2])
	}
	result := struct{ Value json.RawMessage }{bytes.Clone(reply[3])}
	err = json.Unmarshal(reply[3], &result)
	return result.Value, err
}

func startWebKit(t *testing.T) driver {
	t.Helper()
	port := vacantPort(t)
	launch(t, "xvfb-run", "--auto-servernum", "--server-args=-screen 0 1920x1200x24", "WebKitWebDriver", "--port="+port)
	awaitPort(t, port)

	address := "http://127.0.0.1:" + port + "/session"
	d := func(o order, parameters string) (json.RawMessage, error) {
		return askWebDriver(o.method, address+o.path, parameters)
	}
	session := drive[driverSession](t, d, orderSession, `{"capabilities": {}}`)
	address += "/" + session.SessionID
	t.Cleanup(func() { drive[any](t, d, order{method: http.MethodDelete}, "") })
	t.Log(session.Capabilities)
	return d
}

func askWebDriver(method, url, body string) (json.RawMessage, error) {
	request, err := http.NewRequest(method, url, strings.NewReader(body))
	if err != nil {
		return nil, err
	}
	response, err := (&http.Client{Timeout: driverPatience}).Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	err = json.NewDecoder(response.Body).Decode(&answer)
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s: %s", url, response.Status, answer.Value)
	}
	return answer.Value, err
}
