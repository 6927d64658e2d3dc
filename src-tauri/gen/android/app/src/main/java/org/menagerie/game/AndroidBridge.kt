package org.menagerie.game

import android.content.ClipData
import android.content.ClipboardManager
import android.content.Intent
import android.util.Base64
import android.view.View
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.ComponentActivity
import androidx.activity.OnBackPressedCallback
import androidx.core.content.FileProvider
import androidx.core.graphics.Insets
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import java.io.File
import java.io.IOException
import org.json.JSONObject

/**
 * Gives the page the Back button, the insets, a voice, the share sheet and the clipboard;
 * ui/src/platform/tauri/android.ts calls it.
 *
 * Tauri has a Back event, but ties it to the first activity, so it is lost when Android recreates
 * the activity. A bridge is made for each web view.
 */
class AndroidBridge(private val activity: ComponentActivity, private val webView: WebView) {
  @Volatile private var insetsJson = "{}"
  private var isAttached = false

  private val voice = OfflineVoice(
    activity.applicationContext,
    onVoicesChanged = { activity.runOnUiThread { notifyPage("androidvoices") } },
    onSpoken = { activity.runOnUiThread { notifyPage("androidspoken") } },
  )

  private val back = object : OnBackPressedCallback(false) {
    override fun handleOnBackPressed() {
      notifyPage("androidback")
    }
  }

  fun attach() {
    isAttached = true
    webView.addJavascriptInterface(this, "androidBridge")
    activity.onBackPressedDispatcher.addCallback(activity, back)

    // Listening on the parent leaves the web view's own handling of insets in place.
    val content = activity.findViewById<View>(android.R.id.content)
    ViewCompat.setOnApplyWindowInsetsListener(content) { _, windowInsets ->
      insetsJson = describe(windowInsets)
      notifyPage("androidinsets")
      windowInsets
    }
    ViewCompat.requestApplyInsets(content)
  }

  /** Lets go of the speech engine, before the web view is destroyed. */
  fun detach() {
    isAttached = false
    voice.shutDown()
  }

  @JavascriptInterface
  fun insets(): String = insetsJson

  @JavascriptInterface
  fun interceptBack(intercept: Boolean) {
    activity.runOnUiThread { back.isEnabled = intercept }
  }

  @JavascriptInterface
  fun voices(): String = voice.describeVoices()

  @JavascriptInterface
  fun speak(text: String, voiceId: String) {
    voice.speak(text, voiceId)
  }

  @JavascriptInterface
  fun isSpeaking(): Boolean = voice.isSpeaking

  @JavascriptInterface
  fun stopSpeaking() {
    voice.stop()
  }

  /** The web view has no `navigator.share`. The system's chooser needs no permission. */
  @JavascriptInterface
  fun share(text: String) {
    val message = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
    activity.runOnUiThread { activity.startActivity(Intent.createChooser(message, null)) }
  }

  /** The chosen app may read this one file, from a folder of the cache that holds nothing else. */
  @JavascriptInterface
  fun sharePicture(name: String, base64: String): Boolean {
    val folder = File(activity.cacheDir, "pictures")
    val file = File(folder, File(name).name)
    try {
      folder.mkdirs()
      file.writeBytes(Base64.decode(base64, Base64.DEFAULT))
    } catch (error: IOException) {
      return false
    }
    val uri = FileProvider.getUriForFile(activity, "${activity.packageName}.pictures", file)
    val message = Intent(Intent.ACTION_SEND).setType("image/png").putExtra(Intent.EXTRA_STREAM, uri)
    // The chooser needs the clip to show its preview.
    message.clipData = ClipData.newRawUri(null, uri)
    message.addFlags(Intent.FLAG_GRANT_READ_URI_PERMISSION)
    activity.runOnUiThread { activity.startActivity(Intent.createChooser(message, null)) }
    return true
  }

  /** The web view refuses `clipboard.readText`. The page calls this only for a tap on Paste. */
  @JavascriptInterface
  fun paste(): String {
    val clip = activity.getSystemService(ClipboardManager::class.java)?.primaryClip
    if (clip == null || clip.itemCount == 0) return ""
    val item = clip.getItemAt(0)
    return (item.text ?: item.uri)?.toString() ?: ""
  }

  /**
   * A board keeps out of the gestures' way. It cannot claim the edges, since Android grants only
   * 200dp of each, and a board is taller.
   */
  private fun describe(windowInsets: WindowInsetsCompat): String {
    val covered = windowInsets.getInsets(
      WindowInsetsCompat.Type.systemBars() or WindowInsetsCompat.Type.displayCutout()
    )
    val gestures = windowInsets.getInsets(WindowInsetsCompat.Type.systemGestures())
    return inCssPixels(covered).put("gestures", inCssPixels(gestures)).toString()
  }

  private fun inCssPixels(insets: Insets): JSONObject {
    val density = activity.resources.displayMetrics.density.toDouble()
    return JSONObject()
      .put("top", insets.top / density)
      .put("right", insets.right / density)
      .put("bottom", insets.bottom / density)
      .put("left", insets.left / density)
  }

  private fun notifyPage(event: String) {
    if (!isAttached) return
    webView.evaluateJavascript("window.dispatchEvent(new Event('$event'))", null)
  }
}
