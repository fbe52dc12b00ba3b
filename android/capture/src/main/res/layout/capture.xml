<?xml version="1.0" encoding="utf-8"?>
<ScrollView xmlns:android="http://schemas.android.com/apk/res/android"
    android:layout_width="match_parent"
    android:layout_height="match_parent"
    android:fitsSystemWindows="true">

    <LinearLayout
        android:layout_width="match_parent"
        android:layout_height="wrap_content"
        android:orientation="vertical"
        android:padding="16dp">

        <TextView android:id="@+id/headline" style="@style/Heading" />
        <TextView android:id="@+id/signal" style="@style/Line" />
        <LinearLayout android:id="@+id/problems" style="@style/Line" android:orientation="vertical" />

        <LinearLayout android:id="@+id/marks" style="@style/Line" android:orientation="vertical">
            <LinearLayout style="@style/Line">
                <Button
                    android:id="@+id/restaurant"
                    style="@style/Mark"
                    android:backgroundTint="@color/at_restaurant"
                    android:text="@string/doorstep_restaurant" />
                <Button
                    android:id="@+id/customer"
                    style="@style/Mark"
                    android:backgroundTint="@color/working"
                    android:text="@string/doorstep_customer" />
            </LinearLayout>
            <LinearLayout style="@style/Line">
                <Button
                    android:id="@+id/undo"
                    style="@style/Control"
                    android:minHeight="80dp"
                    android:text="@string/doorstep_undo" />
            </LinearLayout>
            <TextView android:id="@+id/last_mark" style="@style/Line" android:accessibilityLiveRegion="polite" />
        </LinearLayout>

        <LinearLayout style="@style/Line">
            <Button android:id="@+id/start" style="@style/Control" android:text="@string/app_start" />
            <Button android:id="@+id/resume" style="@style/Control" android:text="@string/doorstep_resume" />
            <Button android:id="@+id/pause" style="@style/Control" android:text="@string/doorstep_pause" />
            <Button android:id="@+id/finish" style="@style/Control" android:text="@string/doorstep_finish" />
        </LinearLayout>

        <LinearLayout android:id="@+id/shifts" style="@style/Line" android:orientation="vertical" />

        <LinearLayout style="@style/Line">
            <Button android:id="@+id/earlier" style="@style/Control" android:text="@string/app_earlier" />
            <Button android:id="@+id/server" style="@style/Control" android:text="@string/app_union_server" />
        </LinearLayout>
    </LinearLayout>
</ScrollView>
