package org.menagerie.game

import android.graphics.Color
import android.os.Bundle
import android.view.ViewGroup
import android.webkit.WebView
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge

class MainActivity : TauriActivity() {
  override fun onCreate(savedInstanceState: Bundle?) {
    val lightIcons = SystemBarStyle.dark(Color.TRANSPARENT)
    enableEdgeToEdge(statusBarStyle = lightIcons, navigationBarStyle = lightIcons)
    super.onCreate(savedInstanceState)
  }

  override fun onWebViewCreate(webView: WebView) {
    AndroidBridge(this, webView).attach()
  }

  /**
   * Recovers from the system killing the web view's process, which would otherwise take the app
   * with it. Rust lives on, and gives the recreated activity a new web view. The call to this is
   * added to Tauri's generated web view client by `.cargo/config.toml`.
   */
  fun replaceWebView(dead: WebView) {
    (dead.parent as? ViewGroup)?.removeView(dead)
    dead.destroy()
    recreate()
  }
}
