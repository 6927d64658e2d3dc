package org.menagerie.game

import android.content.Context
import android.speech.tts.TextToSpeech
import android.speech.tts.UtteranceProgressListener
import android.speech.tts.Voice
import java.util.concurrent.Executors
import java.util.concurrent.atomic.AtomicReference
import org.json.JSONArray
import org.json.JSONObject

/**
 * Reads aloud, in voices that are installed and need no network. The engine is another app, which
 * can be slow to answer while the page waits on the bridge, so it is called from a thread of its
 * own. The callbacks may come on any thread.
 */
class OfflineVoice(
  private val context: Context,
  private val onVoicesChanged: () -> Unit,
  private val onSpoken: () -> Unit,
) {
  private val worker = Executors.newSingleThreadExecutor()
  private var engine: TextToSpeech? = null
  private var voices: List<Voice> = emptyList()
  @Volatile private var voicesJson = "[]"
  private var utterances = 0

  /** The id of the latest text, until it ends. */
  private val current = AtomicReference<String?>(null)

  val isSpeaking: Boolean
    get() = current.get() != null

  private val progress = object : UtteranceProgressListener() {
    override fun onStart(utteranceId: String?) {}

    override fun onDone(utteranceId: String?) = finish(utteranceId)

    override fun onStop(utteranceId: String?, interrupted: Boolean) = finish(utteranceId)

    @Deprecated("The newer form calls this one, which is abstract.")
    override fun onError(utteranceId: String?) = finish(utteranceId)
  }

  /** The JSON of the voices found so far. The first call starts the engine. */
  fun describeVoices(): String {
    onWorker {
      if (engine == null) {
        engine = TextToSpeech(context) { status ->
          if (status == TextToSpeech.SUCCESS) onWorker { findVoices() }
        }
      }
    }
    return voicesJson
  }

  fun speak(text: String, voiceId: String) {
    val id = (++utterances).toString()
    current.set(id)
    onWorker {
      val hasBegun = runCatching { begin(text, voiceId, id) }.getOrDefault(false)
      if (!hasBegun) finish(id)
    }
  }

  fun stop() {
    current.set(null)
    onWorker { engine?.stop() }
  }

  fun shutDown() {
    stop()
    onWorker { engine?.shutdown() }
    worker.shutdown()
  }

  private fun findVoices() {
    val engine = engine ?: return
    engine.setOnUtteranceProgressListener(progress)
    voices = engine.voices.orEmpty().filter { isOffline(it) }.sortedBy { it.name }
    val usual = runCatching { engine.defaultVoice?.name }.getOrNull()
    val described = voices.map {
      JSONObject()
        .put("id", it.name)
        .put("language", it.locale.toString())
        .put("isDefault", it.name == usual)
    }
    voicesJson = JSONArray(described).toString()
    onVoicesChanged()
  }

  /** An engine may use the network for a voice whose data it has yet to download. */
  private fun isOffline(voice: Voice): Boolean =
    !voice.isNetworkConnectionRequired &&
      TextToSpeech.Engine.KEY_FEATURE_NOT_INSTALLED !in voice.features.orEmpty()

  /** Says nothing unless the voice is set, since the engine's own choice may be on the network. */
  private fun begin(text: String, voiceId: String, id: String): Boolean {
    val engine = engine ?: return false
    val voice = voices.find { it.name == voiceId } ?: return false
    return engine.setVoice(voice) == TextToSpeech.SUCCESS &&
      engine.speak(text, TextToSpeech.QUEUE_FLUSH, null, id) == TextToSpeech.SUCCESS
  }

  private fun finish(id: String?) {
    val latest = current.get()
    if (latest == id && current.compareAndSet(latest, null)) onSpoken()
  }

  /** A voice is an extra, so neither a faulty engine nor a call after `shutDown` stops the app. */
  private fun onWorker(task: () -> Unit) {
    runCatching { worker.execute { runCatching(task) } }
  }
}
