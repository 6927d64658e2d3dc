package org.menagerie.game

import android.graphics.Color
import android.os.Bundle
import android.view.ViewGroup
import android.webkit.WebView
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge

class MainActivity : TauriActivity() {
  private var liveWebView: WebView? = null
  private var bridge: AndroidBridge? = null

  override fun onCreate(savedInstanceState: Bundle?) {
    val lightIcons = SystemBarStyle.dark(Color.TRANSPARENT)
    enableEdgeToEdge(statusBarStyle = lightIcons, navigationBarStyle = lightIcons)
    super.onCreate(savedInstanceState)
  }

  override fun onWebViewCreate(webView: WebView) {
    liveWebView = webView
    bridge = AndroidBridge(this, webView).also { it.attach() }
  }

  /**
   * A change of text size recreates the activity, and Tauri gives the new one a new web view. It
   * never destroys the old one, whose page would go on running and playing its music.
   */
  override fun onDestroy() {
    super.onDestroy()
    liveWebView?.let { discard(it) }
  }

  /**
   * Recovers from the system killing the web view's process, which would otherwise take the app
   * with it. Rust lives on, and gives the recreated activity a new web view. The call to this is
   * added to Tauri's generated web view client by `.cargo/config.toml`.
   */
  fun replaceWebView(dead: WebView) {
    discard(dead)
    recreate()
  }

  private fun discard(webView: WebView) {
    liveWebView = null
    bridge?.detach()
    bridge = null
    (webView.parent as? ViewGroup)?.removeView(webView)
    webView.destroy()
  }
}
