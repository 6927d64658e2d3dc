# The page calls these by name.
-keepclassmembers class org.menagerie.game.AndroidBridge {
  @android.webkit.JavascriptInterface public <methods>;
}
