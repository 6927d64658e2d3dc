<resources xmlns:tools="http://schemas.android.com/tools">
    <!-- Everything seen before the page paints has the page's colour, so nothing flashes. -->
    <!-- The web view tells the page "dark" or "light" by this theme, so it follows the system's. -->
    <style name="Theme.menagerie" parent="Theme.Material3.DayNight.NoActionBar">
        <item name="android:colorBackground">@color/night</item>
        <item name="android:windowBackground">@color/night</item>
        <item name="android:statusBarColor">@color/night</item>
        <item name="android:navigationBarColor">@color/night</item>
        <item name="android:windowSplashScreenBackground" tools:targetApi="31">@color/night</item>
        <!-- Some makers' systems recolour any app that does not decline. -->
        <item name="android:forceDarkAllowed" tools:targetApi="29">false</item>
    </style>
</resources>
