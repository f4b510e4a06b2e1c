package browser

import (
	"encoding/base64"
	"encoding/hex"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// A secret is a topic and then an AES key, each 32 hexadecimal digits. A message
// is a nonce and then the sealed text, in base 64.
const (
	topicLength = 32
	nonceLength = 12
	padTo       = 256 // so that a message's length says little about the game
)

// Relay returns the address of the site's relay. It is empty if there is none, or
// if the page is not secure, since WebCrypto is then missing.
func Relay() string { return stringOf(shell, "relay") }

// NewSecret returns a random one.
func NewSecret() string { return hex.EncodeToString(randomBytes(topicLength)) }

// ShowLive sets the page's hook for a connected relay.
func ShowLive(on bool) { flag("data-live", on) }

// OnWake calls f when the network comes back, or the page is shown or hidden.
func OnWake(f func()) {
	for _, event := range [...]string{"online", "visibilitychange"} {
		listen(window, event, func(app.Value) { f() })
	}
}

// Listen streams the secrets' topics, from the oldest message kept. One that does
// not open is left out.
func Listen(secrets []string, on func(event, text string)) (stop func()) {
	topics, byTopic := []string{}, map[string]string{}
	for _, secret := range secrets {
		topics, byTopic[secret[:topicLength]] = append(topics, secret[:topicLength]), secret
	}
	source := global("EventSource").New(Relay() + "/" + strings.Join(topics, ",") + "/sse?since=all")
	handler := callback(func(e app.Value) {
		if event := stringOf(e, "type"); event != "message" {
			on(event, "")
			return
		}
		_ = try(func() { // whoever knows the topic can post anything
			message := global("JSON").Call("parse", e.Get("data"))
			sealed, _ := base64.StdEncoding.DecodeString(stringOf(message, "message"))
			crypt("decrypt", byTopic[stringOf(message, "topic")], sealed[:nonceLength], sealed[nonceLength:], func(text []byte) {
				on("message", strings.TrimSpace(string(text)))
			})
		})
	})
	for _, event := range [...]string{"open", "keepalive", "message", "error"} {
		source.Call("addEventListener", event, handler)
	}
	return func() {
		source.Call("close")
		handler.Release()
	}
}

// Post seals a text and posts it. It tells done the status, or 0 if there was no answer.
func Post(secret, text string, done func(status int)) {
	nonce, padded := randomBytes(nonceLength), text+strings.Repeat(" ", padTo-len(text)%padTo)
	crypt("encrypt", secret, nonce, []byte(padded), func(sealed []byte) {
		request := object{"method": "POST", "body": base64.StdEncoding.EncodeToString(append(nonce, sealed...))}
		await(window.Call("fetch", Relay()+"/"+secret[:topicLength], request), func(response app.Value, ok bool) {
			if ok {
				done(response.Get("status").Int())
			} else {
				done(0)
			}
		})
	})
}

// crypt encrypts or decrypts with AES-GCM, and calls done only if that works.
func crypt(operation, secret string, nonce, data []byte, done func([]byte)) {
	subtle, cipher := global("crypto").Get("subtle"), object{"name": "AES-GCM", "iv": toArray(nonce)}
	key, _ := hex.DecodeString(secret[topicLength:])
	await(subtle.Call("importKey", "raw", toArray(key), "AES-GCM", false, []any{operation}), func(key app.Value, _ bool) {
		await(subtle.Call(operation, cipher, key, toArray(data)), func(result app.Value, ok bool) {
			if ok {
				done(toBytes(result))
			}
		})
	})
}

func randomBytes(n int) []byte {
	return toBytes(global("crypto").Call("getRandomValues", toArray(make([]byte, n))))
}
