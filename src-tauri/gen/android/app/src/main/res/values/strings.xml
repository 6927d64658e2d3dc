<resources>
    <string name="app_name">Menagerie</string>
</resources>
