package org.menagerie.game

import android.content.Intent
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
    // Android starts an activity again with its old intent, whose link has been offered already.
    val isFromRecents = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedInstanceState != null || isFromRecents) intent.data = null
    super.onCreate(savedInstanceState)
  }

  /**
   * A link that wakes an app which the system had killed comes here before the deep-link plugin is
   * listening. The plugin reads the activity's intent when it loads.
   */
  override fun onNewIntent(intent: Intent) {
    setIntent(intent)
    super.onNewIntent(intent)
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
