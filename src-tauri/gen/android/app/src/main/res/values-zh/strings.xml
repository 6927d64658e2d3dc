<resources>
    <string name="app_name">百兽园</string>
</resources>
