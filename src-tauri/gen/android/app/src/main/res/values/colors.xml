<resources>
    <color name="jungle">#0b3b36</color>
</resources>
