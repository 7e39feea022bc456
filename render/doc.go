// Package render makes a picture from components. It only reads them, and knows no window.
//
// A [Renderer] belongs to one set of content, and a [Scene] to one map in play.
// [Renderer.Draw] paints what a [View] sees of a scene into a [Frame], and a
// [Canvas] draws flat pictures, such as the status bar, on the same frame.
//
// For smooth motion between tics, call [Scene.Note] before every tic and set [View.Lag].
package render
