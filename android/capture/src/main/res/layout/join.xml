<?xml version="1.0" encoding="utf-8"?>
<LinearLayout xmlns:android="http://schemas.android.com/apk/res/android"
    style="@style/Line"
    android:orientation="vertical"
    android:padding="16dp">

    <EditText
        android:id="@+id/link"
        style="@style/Line"
        android:hint="@string/app_link_hint"
        android:importantForAutofill="no"
        android:inputType="textUri" />
    <EditText
        android:id="@+id/recovery_code"
        style="@style/Line"
        android:hint="@string/app_recovery_hint"
        android:importantForAutofill="no"
        android:inputType="textVisiblePassword" />
</LinearLayout>
