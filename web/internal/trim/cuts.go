package trim

// A cut is what one package of go-app loses.
type cut struct {
	pkg          string
	files        []string
	declarations map[string][]string // by file; a method is written Type.Name
}

var cuts = []cut{
	{
		pkg: "pkg/app",
		files: []string{
			"http.go", "static.go", "resource.go", "cache.go", "wasmexec.go", "testing.go", "wasm.go", // serving and prerendering
			"route.go", "notfound.go",
			"storage.go", "state.go", "crypto.go", "notification.go",
		},
		declarations: map[string][]string{
			"app.go":       {"RouteWithRegexp", "RunWhenOnBrowser"},
			"browser.go":   {"browser.HandleEvents", "browser.handleAnchorClick", "browser.handlePopState", "browser.handleNavigationFromJS"},
			"component.go": {"Compo.Render", "Compo.ValueTo"},
			"context.go": {
				"Context.Page", "Context.Navigate", "Context.NavigateTo", "Context.Notifications",
				"Context.DeviceID", "Context.Encrypt", "Context.Decrypt", "Context.cryptoKey",
				"Context.LocalStorage", "Context.SessionStorage",
				"Context.ObserveState", "Context.GetState", "Context.SetState", "Context.DelState",
			},
			"engine.go":  {"engineX.Start", "engineX.Navigate", "engineX.internalURL", "engineX.page", "engineX.Encode"},
			"js_wasm.go": {"browserWindow.URL"},
			"node.go": {
				"HTMLString", "PrintHTML", "nodeManager.Encode", "nodeManager.encode", "nodeManager.encodeText", "nodeManager.encodeHTML", "nodeManager.encodeComponent",
			},
			"strings.go": {"jsonString"},
		},
	},
	{
		pkg: "pkg/errors",
		declarations: map[string][]string{
			"errors.go": {"init", "SetInlineEncoder", "SetIndentEncoder", "Error.Error", "Error.MarshalJSON"},
		},
	},
}
