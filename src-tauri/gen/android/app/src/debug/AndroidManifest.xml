<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android">
    <!-- `tauri android dev` loads the UI from the development server. -->
    <uses-permission android:name="android.permission.INTERNET" />
</manifest>
